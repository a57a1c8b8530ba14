/** The lazy modules of the bag, the checkout and the receipt. */
export const ORDER_MODULES = {
  "bag-contents": () => import("../features/bag/bag-contents.tsx"),
  "bag-screen": () => import("../features/bag/bag-screen.tsx"),
  "replace-bag": () => import("../features/bag/replace-bag.tsx"),
  "order-search": () => import("../state/order-search.ts"),
  alerts: () => import("../features/bag/alerts.tsx"),
  "checkout-screen": () => import("../features/checkout/checkout-screen.tsx"),
  "receipt-screen": () => import("../features/receipt/receipt-screen.tsx"),
};
