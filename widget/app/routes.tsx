import type { ReactElement } from "react";
import { Route, Switch } from "wouter";
import { isCategory } from "../copy/labels.ts";
import { NotFound } from "../features/common/not-found.tsx";
import { Redirect } from "../features/common/redirect.tsx";
import { ListingScreen } from "../features/menu/listing-screen.tsx";
import { MenuScreen } from "../features/menu/menu-screen.tsx";
import { categoryPath, PATHS } from "../state/paths.ts";
import { Lazy } from "./lazy.tsx";
import { ORDER_ROUTES } from "./order-routes.tsx";

function categoryScreen({ category }: { category: string }): ReactElement {
  return isCategory(category) ? <ListingScreen category={category} /> : <NotFound />;
}

function productScreen({ id }: { id: string }): ReactElement {
  return <Lazy module="product-screen">{({ ProductScreen }) => <ProductScreen id={id} />}</Lazy>;
}

/** The first match wins, so literal segments come before parameters. */
export function Routes(): ReactElement {
  return (
    <Switch>
      <Route path={PATHS.menu}>
        <MenuScreen />
      </Route>
      <Route path={PATHS.allProducts}>
        <ListingScreen />
      </Route>
      <Route path="/specials">
        <Redirect to={categoryPath("sale")} />
      </Route>
      <Route path={categoryPath("sale")}>
        <ListingScreen category="sale" />
      </Route>
      <Route path="/products/:id/:slug?">{productScreen}</Route>
      <Route path="/menu/products/:id/:slug?">{productScreen}</Route>
      <Route path="/menu/:category">{categoryScreen}</Route>
      <Route path="/categories/:category">{categoryScreen}</Route>
      {ORDER_ROUTES}
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
