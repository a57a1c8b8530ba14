/** Aborted when a frameless menu is destroyed: its window lives on, so what it set going there must stop. */
export const lifetime: AbortController = new AbortController();
