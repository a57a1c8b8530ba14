// A block of its own, since the editor's scripts share one global scope.
{
  const { blocks, blockEditor, components } = window.wp;
  const h = window.wp.element.createElement;
  const choices = (labels) => Object.entries(labels).map(([value, label]) => ({ value, label }));
  const OWNERS = { store: "A store", operator: "An operator's stores", brand: "A brand" };
  const PIECES = {
    "": "The whole menu",
    products: "A row of products",
    product: "One product",
    specials: "Specials",
  };
  const TRACKERS = { "": "Off", gtag: "The site's Google tag", dataLayer: "Google Tag Manager" };

  const Edit = ({ attributes, setAttributes }) => {
    const { block = "" } = attributes;
    const owner = ["operator", "brand"].find((name) => attributes[name] !== undefined) ?? "store";
    const bound = (name) => ({
      value: attributes[name] ?? "",
      onChange: (value) => setAttributes({ [name]: value }),
    });
    const text = (name, label, help) => h(components.TextControl, { label, help, ...bound(name) });
    const select = (name, label, labels) =>
      h(components.SelectControl, { label, options: choices(labels), ...bound(name) });
    const chooseOwner = (name) =>
      setAttributes({
        store: undefined,
        operator: undefined,
        brand: undefined,
        block: undefined,
        [name]: "",
      });
    return h(
      "div",
      blockEditor.useBlockProps(),
      h(
        components.Placeholder,
        {
          icon: "store",
          label: "Coldframe menu",
          isColumnLayout: true,
          instructions: "The menu shows on the published page.",
        },
        h(components.SelectControl, {
          label: "Menu of",
          options: choices(OWNERS),
          value: owner,
          onChange: chooseOwner,
        }),
        text(owner, "Its number", "It is in the snippet in your Coldframe console."),
        text("language", "Language", "Such as fr. Leave it empty to follow this site's language."),
        owner === "store" && select("block", "Show", PIECES),
        block === "products" &&
          text("filter", "Which products", "Such as collection=staff-picks, brand=Fern or collection=sale."),
        block === "product" && text("product", "The product's number"),
        ["products", "specials"].includes(block) && text("heading", "Heading"),
        select("analytics", "Send shopping events to", TRACKERS),
      ),
    );
  };

  blocks.registerBlockType("coldframe/menu", { icon: "store", edit: Edit, save: () => null });
}
