import { LEGAL_TITLES } from "../../core/model/legal.ts";

/** Each row is a route, its heading, and words that only its real content has. */

export const storeRoutes = (at) =>
  [
    ["/menu", "Green Door menu", "Plum Drops"],
    ["/products", "All products", "Citrus Cart"],
    ["/menu/flower", "Flower", "Harbor Fog"],
    ["/categories/sativa", "Sativa", "Citrus Cart"],
    ["/menu/featured/staff-picks", "Staff picks", "Harbor Fog"],
    ["/collections", "Collections", "Staff picks"],
    ["/products/1/harbor-fog?fromMenu=true", "Harbor Fog", "$35.00"],
    ["/specials", "Specials", "Vape Day"],
    ["/menu/specials/1/vape-day", "Vape Day", "Citrus Cart"],
    ["/menu/products/2/plum-drops", "Plum Drops", "$18.00"],
    ["/specials/1/vape-day", "Vape Day", "Citrus Cart"],
    ["/menu/specials", "Specials", "Vape Day"],
    ["/about", "About Green Door", "1 Test Street"],
    ["/reviews", "Reviews of Green Door", "review"],
    ["/products/1/harbor-fog/reviews/new/?storeId=1&rating=4", "Review Harbor Fog", "Fern"],
    ["/", "Green Door menu", "Plum Drops"],
  ].map(([path, ...content]) => [at + path, ...content]);

export const reviewByQuery = [
  ["/products/1/harbor-fog/reviews/new/?storeId=1&storeName=Green&rating=4", "Review Harbor Fog", "Fern"],
];

export const operatorRoutes = [
  ["/menu", "Choose a store", "1 Test Street"],
  ["/stores", "Choose a store", "1 Test Street"],
];

export const brandRoutes = (key) => [
  ["/menu", "All products", "Harbor Fog"],
  ["/menu/vape", "Vape", "Citrus Cart"],
  ["/products", "All products", "Harbor Fog"],
  [`/products/${key}/harbor-fog`, "Harbor Fog", "Green Door"],
  ["/stores", "Where to buy Fern", "Green Door"],
  ["/stores/1/menu", "All products", "Citrus Cart"],
  ["/stores/1/products/1/harbor-fog", "Harbor Fog", "$35.00"],
];

export const marketRoutes = (key) => [
  ["/", "Find it in stock nearby", "Green Door"],
  ["/stores", "Stores", "Green Door"],
  ["/menu", "Find it in stock nearby", "Green Door"],
  ["/products", "All products", "Plum Drops"],
  [`/products/${key}/harbor-fog`, "Harbor Fog", "Green Door"],
  ["/categories/flower", "Flower", "Harbor Fog"],
  ["/specials", "Specials", "Citrus Cart"],
  ["/collections", "Collections", "Harbor Fog"],
  ["/directory", "Directory", "Denver"],
  ["/dispensaries", "Dispensaries", "Green Door"],
  ["/dispensaries/us", "Dispensaries in the United States", "Green Door"],
  ["/dispensaries/us/co", "Dispensaries in Colorado", "Green Door"],
  ["/dispensaries/us/co/denver", "Dispensaries in Denver", "Green Door"],
  ["/dispensaries/coordinates/39.7/-105/10", "Dispensaries in this area", "Green Door"],
  ["/brands", "Top brands", "Fern"],
  ["/brands/all", "All brands", "Fern"],
  ["/brands/1/fern", "Fern", "Citrus Cart"],
  [`/brands/1/fern/products/${key}/harbor-fog`, "Harbor Fog", "Green Door"],
];

export const operatorPages = [
  ...Object.entries(LEGAL_TITLES).map(([name, title]) => [`/${name}`, title, `The text of ${name}.`]),
  ["/maintenance", "No maintenance is under way", "up and running"],
];

/** With Harbor Fog in the bag. */
export const bagRoutes = [
  ["/cart", "Bag", "Harbor Fog"],
  ["/cart/guest_checkout", "Checkout", "Harbor Fog"],
  ["/reservationReview", "Review your order", "Harbor Fog"],
  ["/cart/checkout", "Checkout", "Harbor Fog"],
  ["/replaceCart", "Start new bag?", "1 item from Green Door"],
  ["/cartAlerts", "Bag may have changed", "look over your bag"],
];

export const guestRoutes = (order) => [
  [`/reservation_receipt/${order.uuid}`, "Thank you, Sam", `#${order.id}`],
  ["/register", "Create account", "Phone"],
  [`/invoice/${order.uuid}`, "Thank you, Sam", `#${order.id}`],
  ["/forgot-password", "Forgot password", "Email"],
  ["/reset-password", "Choose a new password", "Ask for a new link"],
  ["/login", "Sign in", "Password"],
];

export const accountRoutes = ({ id }) => [
  ["/profile", "Sam Shopper", "@example.com"],
  ["/profile/edit", "Edit profile", "Nickname"],
  ["/profile/settings", "Settings", /delete/i],
  ["/profile/password", "Password", "Current password"],
  ["/settings", "Settings", /delete/i],
  ["/password", "Password", "Current password"],
  ["/profile/identification", "Identification", "Government"],
  ["/profile/contactUs", "Contact us", /order/i],
  ["/profile/reservations", "Reservations", `#${id}`],
  [`/profile/reservations/${id}/receipt`, "Thank you, Sam", "Plum Drops"],
  [`/profile/reservations/${id}`, `Order #${id}`, "Plum Drops"],
  [`/invoice/${id}`, "Thank you, Sam", "Plum Drops"],
  [`/profile/reservations/${id}/store`, "Store", "1 Test Street"],
  ["/logout", "Sign out?", "Shopping experience may be limited"],
];

export const kioskRoutes = [
  ["/thankyou", "Thank you", "collect at the counter"],
  ["/landing", "Welcome to Green Door", "Tap to start your order"],
  ["/cart/1/thankyou", "Thank you", "collect at the counter"],
];
