/** Raise it when a change to the API would break a page that is already open. */
export const CONTRACT_VERSION = 1;

/** The version rides in `Accept`, since a header of its own would cost other origins a preflight. */
export const ACCEPT_CONTRACT = `*/*; contract=${CONTRACT_VERSION}`;

/** A caller that names no version takes what there is. */
export function expectsOtherContract(accept: string | undefined): boolean {
  const named = /;\s*contract="?(\d+)/i.exec(accept ?? "")?.[1];
  return named !== undefined && Number(named) !== CONTRACT_VERSION;
}
