import type { ErrorBody, ErrorCode } from "../../../core/contract/errors.ts";

const UNREACHABLE = "The server cannot be reached. Check the connection and try again.";

/** A refusal by the server or, with the code `unreachable`, no usable answer. Its message is fit to show. */
export class ApiFailure extends Error {
  readonly code: ErrorCode | "unreachable";
  /** Messages by the path of a field in the request, such as `store.working_hours.0.day`. */
  readonly validations: Record<string, string>;

  constructor({ error = UNREACHABLE, code, validations }: Partial<ErrorBody> = {}) {
    const [, path, problem] = /^([a-z][\w.]*): (.+)$/s.exec(error) ?? [];
    super(path ? `${nameOf(path)}: ${problem}` : error);
    this.code = code ?? "unreachable";
    this.validations = validations ?? (path && problem ? { [path]: problem } : {});
  }
}

/** `store.store_taxes.0.rate` as "Store taxes 1, rate". The first part only wraps the request. */
function nameOf(path: string): string {
  return path
    .replace(/^\w+\.(?=\D)/, "")
    .replace(/\.(\d+)\b/g, (_, index) => ` ${Number(index) + 1}`)
    .replaceAll(".", ", ")
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());
}
