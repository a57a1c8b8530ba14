/** One lazy module, since every further one splits what the first view shares into smaller files. */
export { NewReviewScreen, ReviewAtStore } from "../reviews/new-review-screen.tsx";
export { StoreReviewsScreen } from "../reviews/store-reviews-screen.tsx";
export { SpecialScreen } from "../specials/special-screen.tsx";
export { SpecialsScreen } from "../specials/specials-screen.tsx";
export { AboutScreen } from "../store/about-screen.tsx";
export { CollectionsScreen, FeaturedScreen } from "./collection-screens.tsx";
export { ListingScreen } from "./listing-screen.tsx";
