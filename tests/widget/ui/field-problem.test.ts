import { expect, test } from "vitest";
import { fieldProblem } from "../../../widget/ui/field-problem.ts";

function problemWith(attributes, value) {
  const input = document.createElement("input");
  for (const [name, setting] of Object.entries(attributes)) input.setAttribute(name, setting);
  input.value = value;
  return fieldProblem(input);
}

test.each([
  [{ required: "" }, "  ", "x", "Please fill out this field."],
  [{ type: "url" }, "our shop", "https://shop.example/menu", "Please enter a URL."],
  [{ type: "email" }, "ada.example.com", "ada@example.com", "Please enter an email address."],
  [{ type: "tel", pattern: "\\d{10}" }, "555", "3035550188", "Please enter a valid US phone number."],
  [{ minlength: 3 }, "ab", "abc", "Please use at least 3 characters."],
  [{ maxlength: 3 }, "abcd", "abc", "Please use no more than 3 characters."],
  [
    { type: "password", minlength: 10 },
    "123456789",
    "1234567890",
    "Please enter a password with a minimum of 10 characters.",
  ],
  [{ type: "number", max: 5 }, "6", "5", "Please enter a numeric value less than or equal to 5."],
  [{ type: "number", min: 2 }, "1", "2", "Please enter a numeric value greater than or equal to 2."],
])("a field with %j refuses %j and takes %j", (attributes, wrong, right, message) => {
  expect([problemWith(attributes, wrong), problemWith(attributes, right)]).toEqual([message, undefined]);
});
