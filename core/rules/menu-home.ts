/** Where the public finds a menu: a shop's own page that embeds it, or a site that this server draws. */
export interface MenuHome {
  /** A route follows it as a path, or as a parameter's value if it ends in "=". */
  url: string;
  /** What comes before the routes, as where a chain's page shows this store. */
  under: string;
  isHost: boolean;
}

export function hostHome(url: string, under = ""): MenuHome {
  return { url, under, isHost: true };
}

/** One that this server shows itself. */
export function ownHome(url: string, under = ""): MenuHome {
  return { url, under, isHost: false };
}

export function addressAt({ url, under, isHost }: MenuHome, route: string): string {
  const whole = under + route;
  if (isHost && whole === "/menu") return url.replace(/[?&][\w-]+=$/, "");
  if (url.endsWith("=")) return url + encodeURIComponent(whole).replaceAll("%2F", "/");
  return url.replace(/\/$/, "") + whole;
}
