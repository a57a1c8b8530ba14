export function findChromium(): string | undefined;
export const QUIET_FLAGS: string[];
