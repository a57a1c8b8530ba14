import type { ReactElement } from "react";
import type { OrderLine } from "../../../core/contract/cart-shapes.ts";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { serverUrl } from "../../api/request.ts";
import { page } from "../../state/page.ts";
import { $routeStoreId } from "../../state/paths.ts";
import { defaultPicture } from "../../ui/default-picture.ts";
import { Picture } from "../../ui/picture.tsx";
import type { PictureSize } from "./scaled.ts";
import { scaled } from "./scaled.ts";

interface ProductPictureProps {
  product: ProductSummary | OrderLine;
  size: PictureSize | "original";
  alt?: string;
  eager?: boolean;
}

export function ProductPicture({ product, size, ...picture }: ProductPictureProps): ReactElement {
  const urls = product.photos[0]?.urls;
  const storeId = "store_id" in product ? product.store_id : (page().store?.id ?? $routeStoreId.get());
  return (
    <Picture
      src={urls && serverUrl(urls[size])}
      scaled={urls && size !== "original" ? scaled(urls.original, size, storeId, product.id) : undefined}
      fallback={serverUrl(defaultPicture(product))}
      {...picture}
    />
  );
}
