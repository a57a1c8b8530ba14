import { beforeEach, expect, test } from "vitest";
import { armOf, assignArm } from "../../../widget/state/ab-tests.ts";
import { noteLinkParameters } from "../../../widget/state/bag-link.ts";
import { visitorId } from "../../../widget/state/visitor.ts";

beforeEach(() => localStorage.clear());

test("visitors split evenly, and one test's arm says nothing of the other's", () => {
  const cells = new Map();
  for (let visitor = 0; visitor < 4000; visitor++) {
    const id = (visitor * 2654435761).toString(36).padStart(21, "x");
    const cell = `${assignArm(id, "feeLabel")} ${assignArm(id, "persistCheckoutData")}`;
    cells.set(cell, (cells.get(cell) ?? 0) + 1);
  }
  expect(cells.size).toBe(4);
  for (const count of cells.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("the arm follows from the visitor's id, and outlasts it", () => {
  expect(visitorId()).toMatch(/^[\w-]{21}$/);
  const arm = armOf("feeLabel");
  expect(arm).toBe(assignArm(visitorId(), "feeLabel"));
  for (let attempt = 0; attempt < 20; attempt++) {
    localStorage.removeItem("visitor-id");
    expect(armOf("feeLabel")).toBe(arm);
  }
});

test.each(["on", "off"])("a link can choose %s, and a junk value changes nothing", (arm) => {
  armOf("feeLabel");
  noteLinkParameters(new URLSearchParams(`test:feeLabel=${arm}`));
  noteLinkParameters(new URLSearchParams("test:feeLabel=maybe"));
  expect(armOf("feeLabel")).toBe(arm);
});
