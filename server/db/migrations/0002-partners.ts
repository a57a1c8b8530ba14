import type { MigrationStep } from "../columns.ts";

export const partners: MigrationStep = async () => {};
