import type { MigrationStep } from "../columns.ts";

export const imports: MigrationStep = async () => {};
