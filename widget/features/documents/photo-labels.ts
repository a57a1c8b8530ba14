import type { PhotoKind } from "../../../core/contract/documents.ts";
import type { PublicStore } from "../../../core/contract/stores.ts";
import { messages } from "../../../core/words/t.ts";
import { storeWord } from "../../copy/labels.ts";

const PHOTOS: Record<PhotoKind, string> = messages({
  government_photo: "Government ID",
  mmj_card: "Medical card, front",
  mmj_card_back: "Medical card, back",
  student_photo: "Student ID",
  veteran_photo: "Veteran ID",
  government_assistance_photo: "Government assistance card",
});

/** The keys under which a store may have its own word. */
const STORE_WORDS: Partial<Record<PhotoKind, string>> = {
  mmj_card: "med_card_front",
  mmj_card_back: "med_card_back",
};

export const PHOTO_KINDS = Object.keys(PHOTOS) as PhotoKind[];

export function photoLabel(kind: PhotoKind, store: PublicStore | null | undefined): string {
  const [usual, word] = [PHOTOS[kind], STORE_WORDS[kind]];
  return store && word ? storeWord(store, word, usual) : usual;
}
