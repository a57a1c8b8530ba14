export { MarketNav } from "./market-nav.tsx";
export { MarketScreens } from "./market-screens.tsx";
