/** The SDK's public types. They import nothing, so that the published declarations stand alone. */

export type Id = number | string;

export type PriceId =
  "each" | "half_gram" | "gram" | "two_gram" | "eighth_ounce" | "quarter_ounce" | "half_ounce" | "ounce";

export type EmbedMode = "embedded" | "operatorEmbed" | "brandEmbed" | "headless" | "framelessEmbed" | "bloom";

export interface Theme {
  themeColor?: string;
  navigationColor?: string;
  ctaTextColor?: string;
  backgroundColor?: string;
  calloutBackground?: string;
  calloutTextColor?: string;
  buttonBorderRadius?: number | string;
  /** `url` is a stylesheet or a font file. */
  font?: { fontFamily?: string; url?: string; color?: string };
  colorScheme?: "light" | "dark" | "auto";
}

/** Options that `setOptions` can change on a running embed. */
export interface LiveOptions {
  theme?: Theme;
  /** Such as "fr". By default the page's `lang` if the store offers it, and else the store's own. */
  language?: string;
  disableAuthFeatures?: boolean;
  /** An ID token from the store's `host_sign_in` issuer signs its shopper in. Null signs them out. */
  cognitoToken?: string | null;
  /** False when the page has an age gate of its own. */
  ageGate?: boolean;
  /** Pixels to leave above the menu when scrolling to it. By default 80, or a taller sticky header's height. */
  scrollOffset?: number;
  /** A bag button that stays on screen over the whole page. */
  floatingBag?: boolean;
  /** Where Google Analytics 4 ecommerce events go. `true` means the data layer. */
  analytics?: boolean | "dataLayer" | "gtag";
  /** `pending` holds tracking back until it becomes `granted`; `denied` drops it. */
  consent?: "granted" | "pending" | "denied";
  /** Also posts `loadingEvent` and `analyticsEvent` on this window, as `{messageType, payload}`. */
  repostEvents?: boolean;
}

export interface Options extends LiveOptions {
  storeId?: Id;
  operatorId?: Id;
  brandId?: Id;
  /** By default it follows from the id that is given. */
  mode?: EmbedMode;
  /** The Coldframe server. `embed.js` assumes the one that it came from. */
  origin?: string;
  /** The first screen, unless the page's address names one. */
  route?: string;
  /** `path` needs a site that serves this page for every address under `partnerPath`. */
  deepLinks?: "query" | "hash" | "path" | "off";
  /** The name that the route goes by in the page's address. */
  routeParam?: string;
  /** This page's path, which the routes then sit under. With `deepLinks: "path"` it is by default the first segment. */
  partnerPath?: string;
  /** `content` grows with the menu. `window`, or a number of pixels, is fixed and scrolls inside. */
  height?: "content" | "window" | number;
  disableShopping?: boolean;
  /** The frame's name for screen readers. */
  title?: string;
  /** The frame's `id`, for a page that posts to it itself. It also switches `repostEvents` on. */
  frameId?: string;
  /** Shows a piece of the menu, with no header. */
  block?: "products" | "product" | "specials";
  /** Of a `products` block, as a listing's query: "collection=staff-picks" or "brand=Fern". */
  filter?: string;
  /** Of a `product` block. */
  productId?: Id;
  /** Of a `products` or `specials` block. */
  heading?: string;
}

export interface BagItem {
  productId: Id;
  /** By default the usual weight, or else the lightest in stock. */
  priceId?: PriceId;
  /** The count to have in the bag, not one to add. By default at least one. */
  count?: number;
}

export interface BuildCartRequest {
  storeId: Id;
  /** For a host that has asked. Without it, a store that serves both asks the shopper. */
  customerType?: "adult_use" | "medical";
  products: BagItem[];
  /** Sets the option of that name first. */
  cognitoToken?: string | null;
  user?: Partial<Record<"firstName" | "lastName" | "birthDate" | "phone" | "email" | "externalId", string>>;
  options?: {
    theme?: Theme;
    font?: Theme["font"];
    redirectUrl?: string;
    disableAuthFeatures?: boolean;
    disableLoadingSpinner?: boolean;
    disableWeightSelection?: boolean;
    disablePrepayment?: boolean;
    disableMarketingCheckoutAgreements?: boolean;
  };
}

export interface BuildCartResult {
  /** The products that are not in the bag as they were asked for. `addedCount` of each went in all the same. */
  rejected: (BagItem & Problem & { addedCount: number })[];
}

export interface Problem {
  code: string;
  message: string;
}

export interface SoldProduct {
  product_id: number;
  name: string;
  category: string;
  unit_price: number;
  count: number;
}

export type AnalyticsEvent =
  | { name: "cartItemAdd"; properties: { productId: number; product: Record<string, unknown> } }
  | { name: "cartItemRemoval"; properties: { productId: number } }
  | { name: "cartItemChangeCount"; properties: { productId: number; count: number } }
  | {
      name: "menuSearch";
      properties: { query: string; filters: string[]; total: number; productIds: number[] };
    }
  | { name: "lastBankAccountRemoved"; properties: Record<string, never> }
  | {
      name: "checkout";
      properties: Record<
        "cartId" | "orderId" | "estimatedTotal" | "deliveryFee" | "salesTax" | "storeTax" | "discountTotal",
        number
      > & { products: SoldProduct[] };
    };

export interface Events {
  /** Once, however often the frame reloads. */
  ready: Record<string, never>;
  loadingEvent: { name: string };
  navigation: { path: string; action: "push" | "replace" | "pop" };
  resizeIFrame: { height: number };
  scrollToTop: Record<string, never>;
  saveScrollPosition: Record<string, never>;
  restoreScrollPosition: Record<string, never>;
  /** `dismissed`: it closed without leading to another screen. */
  dialog: { open: boolean; dismissed?: boolean };
  bagChange: { count: number; total: number };
  /** Not sent by a menu that is in English alone. `isChosen`: the shopper used its switch. */
  language: { language: string; isChosen: boolean };
  authEvent: { name: string };
  analyticsEvent: AnalyticsEvent;
  ecommerceEvent: { event: string; ecommerce: Record<string, unknown> };
  error: Problem;
  /** Every message in either direction, for debugging. */
  message: { direction: "in" | "out"; name: string; payload: unknown };
}

/**
 * Commands wait for the menu, run in order, and reject with an error that has a `code`. It is `destroyed` for
 * those that were still waiting when the embed was destroyed, or came later.
 */
export interface Embed {
  /** Never rejects. A menu that fails to load gives an `error` event, and may still arrive later. */
  ready: Promise<void>;
  /** Returns a function that stops listening. */
  on: <Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void) => () => void;
  off: <Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void) => void;
  navigate: (route: string) => Promise<void>;
  /** Changes the options that are named and leaves the rest. A theme is replaced whole. */
  setOptions: (options: LiveOptions) => void;
  openBag: () => Promise<void>;
  /** Where a menu has several stores, `storeId` is by default the one on screen, or else the bag's. */
  addToBag: (item: BagItem & { storeId?: Id }) => Promise<void>;
  /** Replaces the bag. */
  buildCart: (request: BuildCartRequest) => Promise<BuildCartResult>;
  destroy: () => void;
}
