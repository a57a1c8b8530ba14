import { type KeyboardEvent, type ReactElement, useEffect, useId, useState } from "react";
import { t } from "../../../core/words/t.ts";
import { api } from "../../api/request.ts";
import { Field } from "../../ui/field.tsx";

const PAUSE_MS = 250;

interface AddressSearchProps {
  /** Without one, places in both countries are suggested. */
  storeId?: number;
  label?: string;
  placeholder?: string;
  pauseMs?: number;
  /** Whose data the suggestions are. */
  credit: string | null | undefined;
  value: string;
  onChange: (value: string) => void;
}

function useSuggestions(store_id: number | undefined, q: string, pauseMs: number): string[] {
  const [labels, setLabels] = useState<string[]>([]);
  useEffect(() => {
    if (!q) return setLabels([]);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      // A typed address works without suggestions.
      const answer = await api("GET /delivery/address_suggestions", { query: { store_id, q } }).catch(
        () => null,
      );
      if (isCurrent) setLabels(answer?.suggestions.map(({ label }) => label) ?? []);
    }, pauseMs);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [store_id, q, pauseMs]);
  return labels;
}

export function AddressSearch(props: AddressSearchProps): ReactElement {
  const { storeId, placeholder, pauseMs = PAUSE_MS, credit, value, onChange } = props;
  const id = useId();
  const [isTyping, setTyping] = useState(false);
  const [active, setActive] = useState<string>();
  const labels = useSuggestions(storeId, isTyping ? value.trim() : "", pauseMs);
  const isOpen = isTyping && labels.length > 0;
  const index = isOpen && active ? labels.indexOf(active) : -1;

  const change = (text: string, isTyped: boolean): void => {
    onChange(text);
    setTyping(isTyped);
    setActive(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isOpen) return;
    if (event.key === "ArrowDown") setActive(labels[(index + 1) % labels.length]);
    else if (event.key === "ArrowUp") setActive(labels.at(Math.max(index, 0) - 1));
    else if (event.key === "Enter" && active) change(active, false);
    else if (event.key === "Escape") setTyping(false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div className="address-search">
      <Field
        label={props.label ?? t("Delivery address")}
        placeholder={placeholder}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={isOpen}
        aria-controls={id}
        aria-activedescendant={index >= 0 ? `${id}-${index}` : undefined}
        autoComplete="off"
        maxLength={200}
        value={value}
        onChange={(event) => change(event.currentTarget.value, true)}
        onKeyDown={onKeyDown}
        onBlur={() => setTyping(false)}
      />
      <div className="suggestions" hidden={!isOpen}>
        <div id={id} role="listbox" aria-label={t("Suggestions")}>
          {labels.map((label, place) => (
            <div
              key={label}
              id={`${id}-${place}`}
              role="option"
              tabIndex={-1}
              aria-selected={place === index}
              onMouseDown={(event) => {
                // The field keeps the focus.
                event.preventDefault();
                change(label, false);
              }}
            >
              {label}
            </div>
          ))}
        </div>
        {credit && <small className="muted">{credit}</small>}
      </div>
    </div>
  );
}
