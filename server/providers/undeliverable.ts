/** A refusal that trying again would not change. */
export class Undeliverable extends Error {}
