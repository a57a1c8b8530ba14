/**
 * A good request for every endpoint, from one file for each area. A new endpoint fails the fuzz test until it has one.
 * A request that uses up what it names is a function, which is called again after each success.
 */
export async function goodRequests(shop) {
  const requests = {};
  for (const area of Object.values(import.meta.glob("./good-requests/*.ts", { eager: true }))) {
    Object.assign(requests, await area.goodRequests(shop));
  }
  return requests;
}

export function urlOf({ path }, { params, query }) {
  return `${path.replace(/:(\w+)/g, (_, name) => params[name])}?${new URLSearchParams(query)}`;
}
