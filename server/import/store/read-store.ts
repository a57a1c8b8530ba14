import * as v from "valibot";
import { faultText } from "../../../core/faults/fault-words.ts";
import { RESERVATION_MODES } from "../../../core/model/fulfilment.ts";
import { Store, storeSchema } from "../../../core/model/store.ts";
import { slugify } from "../../../core/rules/slug.ts";
import { storeProblems } from "../../../core/rules/store-problems.ts";
import { languageProblems } from "../../features/stores/catalogues.ts";
import type { StoreDraft } from "../drafts.ts";
import { BadValue, ImportRefusal } from "../refusal.ts";
import { entriesOf, type Fields, fieldsOf, isObject, snakeCase, textOf } from "../values/fields.ts";
import { FileMoney } from "../values/numbers.ts";
import { parseValue } from "../values/parse.ts";
import { namedFields } from "./named-fields.ts";
import { findCountry, readRegion, readTimeZone } from "./places.ts";
import { readCheckout } from "./read-checkout.ts";
import { readDelivery, zipCode } from "./read-delivery.ts";
import { readHours, readSpecialDay } from "./read-hours.ts";
import { readTaxes } from "./read-taxes.ts";

const StoreRecord = storeSchema(FileMoney);
const ModeList = v.array(v.picklist(RESERVATION_MODES));
const Switch = v.optional(v.boolean());

const HOURS_FIELDS = Object.keys(Store.entries).filter(
  (name) => name.endsWith("_hours") && name !== "special_hours",
);

/** A record that only changes a store may leave these out. */
export const STAND_INS = { name: "Store", time_zone_identifier: "UTC" };

export function readStore(record: unknown): StoreDraft {
  const fields = fieldsOf(record);
  const keys = isObject(record) ? Object.keys(record).map(snakeCase) : [];
  const isWhole = Object.keys(STAND_INS).every((name) => keys.includes(name));
  try {
    const whole = isWhole ? fields : { ...STAND_INS, ...fields };
    const store = v.parse(Store, parseValue(StoreRecord, { ...whole, ...inModelTerms(whole) }));
    if (isWhole) checkStore(store);
    return { subject: "store", store, namedFields: namedFields(keys, fields) };
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    throw new ImportRefusal("invalid_store", `In the store record, ${error.message}`);
  }
}

export function checkStore(store: Store): void {
  const problems = [...storeProblems(store), ...languageProblems(store)].slice(0, 5).map(faultText);
  if (problems.length > 0)
    throw new ImportRefusal("invalid_store", `In the store record, ${problems.join(" ")}`);
}

/** The fields that records spell differently from the model. All others pass straight to the schema. */
function inModelTerms(fields: Fields): Fields {
  const region = readRegion(fields.state);
  const slug = slugify(textOf(fields.slug ?? fields.url_slug ?? fields.name));
  return {
    slug: slug || "store",
    state: region?.code,
    country_code: findCountry(fields.country_code) ?? fields.country_code ?? region?.country,
    zip: zipCode(fields.zip),
    license_number: fields.license_number ?? fields.licence_number,
    time_zone_identifier: readTimeZone(fields.time_zone_identifier),
    allowed_origins: entriesOf(fields.allowed_origins).map(origin),
    ...readTaxes(fields),
    ...readDelivery(fields),
    ...readCheckout(fields),
    ...Object.fromEntries(HOURS_FIELDS.map((name) => [name, readHours(fields[name], name)])),
    special_hours: entriesOf(fields.special_hours).map(readSpecialDay),
    ...readModes(fields),
  };
}

/** A mode's own boolean wins over `reservation_modes`, which is a list or an object of booleans. */
function readModes(fields: Fields): Fields {
  const given = fields.reservation_modes;
  const isOn = (mode: string): boolean | undefined => {
    if (fields[mode] !== undefined || given === undefined) return parseValue(Switch, fields[mode], mode);
    if (isObject(given))
      return parseValue(Switch, fieldsOf(given)[mode], `reservation_modes.${mode}`) ?? false;
    return parseValue(ModeList, given, "reservation_modes").some((listed) => listed === mode);
  };
  const [pickup, curbside, delivery] = ["pickup", "curbside", "delivery"].map(isOn);
  if (!curbside) return { pickup, delivery };
  // In the model curbside is a way of picking up.
  const setting = fields.curbside_pickup_setting ?? (pickup === false ? "mandatory" : "allowed");
  return { pickup: true, delivery, curbside_pickup_setting: setting };
}

/** People paste the address of a page where its origin is meant. */
function origin(address: unknown): unknown {
  if (typeof address !== "string") return address;
  return /^https?:\/\/[^/?#]+/.exec(address.trim().toLowerCase())?.[0] ?? address;
}
