import { useContext, useEffect } from "react";
import { ServerRenderContext } from "../../api/server-render.ts";
import { $route, navigate, routeText } from "../../state/route.ts";

/** Replaces the path and keeps the query. */
export function Redirect({ to }: { to: string }): null {
  const server = useContext(ServerRenderContext);
  if (server) server.redirect = to;
  useEffect(() => navigate(routeText({ path: to, search: $route.get().search }), { replace: true }), [to]);
  return null;
}
