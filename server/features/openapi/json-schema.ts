import {
  type ConversionConfig,
  type JsonSchema,
  type OverrideActionContext,
  type OverrideSchemaContext,
  toJsonSchemaDefs,
} from "@valibot/to-json-schema";
import type * as v from "valibot";
import { Label } from "../../../core/model/fields.ts";

/** The contract's schemas as JSON Schema of what travels: a request's input, and an answer's output. */

type Field = v.GenericSchema & { default?: unknown };

const NO_NUL = Label.pipe[0].pipe[1];

const CONFIG: ConversionConfig = {
  target: "draft-2020-12",
  // Checks and transforms have no JSON Schema. One that changes a value's type is followed by `onTheWire`.
  errorMode: "ignore",
  overrideAction: describeStep,
  overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
};

function describeStep({ valibotAction: step, jsonSchema }: OverrideActionContext): JsonSchema | undefined {
  if ("wire" in jsonSchema) return jsonSchema.wire as JsonSchema;
  // JSON Schema's own `time` has seconds and a zone.
  if (step.type === "iso_time") return { type: "string", pattern: "^\\d\\d:\\d\\d$" };
  // The first holds for all text, and a pattern cannot ignore case.
  const { flags } = (step as { requirement?: RegExp }).requirement ?? {};
  return step === NO_NUL || flags ? { ...jsonSchema, pattern: undefined } : undefined;
}

/** In a `PATCH`, a field that is left out keeps its value and does not take the default of the schema inside. */
function describeRequest({ valibotSchema, jsonSchema }: OverrideSchemaContext): JsonSchema | undefined {
  return (valibotSchema as Field).default === undefined ? { ...jsonSchema, default: undefined } : undefined;
}

/** Defaults are filled in before an answer leaves, so such a field is always there. */
function describeAnswer({ valibotSchema, jsonSchema }: OverrideSchemaContext): JsonSchema {
  if ("entries" in valibotSchema) {
    const required = Object.entries(valibotSchema.entries as Record<string, Field>)
      .filter(([name, field]) => field.default !== undefined || jsonSchema.required?.includes(name))
      .map(([name]) => name);
    return { ...jsonSchema, required };
  }
  return { ...jsonSchema, default: undefined };
}

export function requestSchema(request: v.GenericSchema): JsonSchema {
  return toJsonSchemaDefs({ request }, { ...CONFIG, overrideSchema: describeRequest }).request;
}

/** Where one of these holds another, it refers to it as a component of that name. */
export function answerSchemas(answers: Record<string, v.GenericSchema>): Record<string, JsonSchema> {
  return toJsonSchemaDefs(answers, { ...CONFIG, overrideSchema: describeAnswer });
}
