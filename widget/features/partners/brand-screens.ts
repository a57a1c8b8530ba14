/** One lazy module, since a shopper who sees one of these is about to see the others. */
export { BrandProductScreen } from "./brand-product.tsx";
export { BrandProducts } from "./brand-products.tsx";
export { BrandStores } from "./brand-stores.tsx";
