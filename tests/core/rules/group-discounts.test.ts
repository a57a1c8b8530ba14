import { expect, test } from "vitest";
import { PhotoKind } from "../../../core/contract/documents.ts";
import { whyNotInGroup } from "../../../core/rules/group-discounts.ts";

const judge = (type, evidence, required_age = null) =>
  whyNotInGroup({ type, required_age }, { age: null, photos: [], ...evidence });

test.each([
  [["student"], ["student_photo"]],
  [["veteran", " Veteran "], ["veteran_photo"]],
  [["medical"], ["mmj_card", "mmj_card_back"]],
  [["ssi", "snap", "industry", "medicaid", "medicare", "locals"], ["government_photo"]],
  [["chip", "pace", "pacenet", "wic", "PA Gov", "pa_gov"], ["government_assistance_photo"]],
])("%j need %j, and no other photo will do", (types, photos) => {
  for (const type of types) {
    expect(judge(type, { photos })).toBeNull();
    for (const missing of photos) {
      expect(judge(type, { photos: PhotoKind.options.filter((it) => it !== missing) })).toBe("photo");
    }
  }
});

test.each([
  ["senior", 65, 65, null],
  ["senior", 65, 64, "age"],
  ["senior", 65, null, "birth_date"],
  ["senior", null, 90, "unavailable"],
  ["pediatric", 18, 18, null],
  ["pediatric", 18, 19, "age"],
  ["pediatric", 18, null, "birth_date"],
  ["member", null, null, null],
])("%s with a required age of %s, aged %s: %s", (type, required, age, refusal) => {
  expect(judge(type, { age }, required)).toBe(refusal);
});

test("nobody is in an unknown group, and a guest is in none", () => {
  for (const type of ["teacher", "constructor"]) {
    expect(judge(type, { age: 70, photos: PhotoKind.options })).toBe("unavailable");
  }
  expect(whyNotInGroup({ type: "member", required_age: null }, null)).toBe("sign_in");
});
