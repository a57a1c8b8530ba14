import type { ReactElement } from "react";
import type { OrderLine } from "../../../core/contract/cart-shapes.ts";
import type { ProductSummary } from "../../../core/contract/product-shapes.ts";
import { serverUrl } from "../../api/request.ts";
import { defaultPicture } from "../../ui/default-picture.ts";
import { Picture } from "../../ui/picture.tsx";

interface ProductPictureProps {
  product: ProductSummary | OrderLine;
  size: "small" | "medium" | "extraLarge" | "original";
  alt?: string;
  eager?: boolean;
}

export function ProductPicture({ product, size, ...picture }: ProductPictureProps): ReactElement {
  const photo = product.photos[0]?.urls[size];
  return (
    <Picture src={photo && serverUrl(photo)} fallback={serverUrl(defaultPicture(product))} {...picture} />
  );
}
