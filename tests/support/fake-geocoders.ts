import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A local service that records its requests and gives `service.answer`, or never answers while that is null. */
export async function fakeGeocoder(answer) {
  const service = { answer, status: 200, requests: [] };
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    service.requests.push({
      method,
      headers,
      url: new URL(request.url, service.url),
      body: await text(request),
    });
    if (service.answer === null) return;
    response
      .writeHead(service.status)
      .end(typeof service.answer === "string" ? service.answer : JSON.stringify(service.answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(service, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Photon's answer. Each place is 12 Elm Street in Denver, with changes. */
export function photonAnswer(...places) {
  const elm = {
    osm_key: "place",
    housenumber: "12",
    street: "Elm Street",
    city: "Denver",
    state: "Colorado",
    postcode: "80202",
    countrycode: "US",
  };
  return {
    type: "FeatureCollection",
    features: places.map(({ lat = 39.75, ...changes }) => ({
      type: "Feature",
      geometry: { type: "Point", coordinates: [-105, lat] },
      properties: { ...elm, ...changes },
    })),
  };
}

/** The changes that make a place a street without houses. */
export const STREET_ONLY = {
  osm_key: "highway",
  name: "Elm Street",
  street: undefined,
  housenumber: undefined,
};
