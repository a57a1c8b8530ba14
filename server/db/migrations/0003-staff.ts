import type { MigrationStep } from "../columns.ts";

export const staff: MigrationStep = async () => {};
