import { choose, field, press } from "../console/editing.ts";
import { expect, outdate } from "../console/support.ts";

/** A stop is `[path in the store, heading, ...steps]`. Each step changes the screen, which is then checked again. */

const tick = (label) => (page) => field(page, label).check();
const type = (label, text) => (page) => field(page, label).fill(text);
const pick = (label, option) => (page) => choose(page, label, option);
const push = (name) => (page) => press(page, name);
const follow = (name) => (page) => page.getByRole("main").getByRole("link", { name }).last().click();
const see = (role, name) => (page) => expect(page.getByRole(role, { name }).first()).toBeVisible();
const open = (name, title) => [push(name), see("dialog", title)];
const close = async (page) => {
  await press(page.getByRole("dialog"), "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
};
const unfold = (page) =>
  page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });
const upload = (name, text) => (page) =>
  field(page, "Choose a file").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
const onPhone = (page) => page.setViewportSize({ width: 390, height: 844 });

const SHEET = `Name,Category,Lineage,Price,Quantity,Cost,Member price
Tide Line with a name that runs on well past the edge of a phone 3.5g,Flower,Indica,35,4,11,30
Fig Chews 100mg,Nibbles,,18,10,6
Unpriced Thing,Flower,,,1,2
Another Unpriced Thing,Flower,,,1,2
Total,,,53,16,21
`;

const SPECIAL_TYPES = ["bundle", "bulk_pricing", "qualified_group", "cart_total", "spending_threshold"];

/** By tour: what the shop is stocked with, and the stops. */
export const TOURS = {
  counter: {
    stock: ["orders"],
    stops: [
      ["/orders", "Orders", [see("article")], open("Pause orders", "Pause new orders?")],
      [
        "/orders/all",
        "Orders",
        [see("table")],
        [follow("Maximiliana"), see("log")],
        [...open("Government ID"), see("img", /Government ID/)],
        [close, ...open("Cancel order")],
        [push("Out of stock"), see("group", "What is missing?")],
        [close, push("Edit order"), ...open("Substitute"), see("list", "Most alike")],
        [push("Choose Harbor Fog"), see("switch")],
        open("Review changes"),
        [push("Save changes"), see("button", "Undo last step")],
      ],
      ["/orders/stores", "Orders", [see("article")]],
      ["/sales", "Sales", [see("list", "By product")], [push("Show table")]],
      ["/account", "Your account", [], [onPhone, ...open("More", "Go to")]],
    ],
  },
  hoarding: {
    stock: ["hoard", "leaver"],
    stops: [
      [
        "/orders",
        "Orders",
        [see("button", "Accept")],
        [follow("Maximiliana"), see("button", "Print ticket")],
        open(/^Block Max/),
      ],
      ["/orders/reject", "Reject several orders", [push("Select waiting")], open("Reject 1 selected")],
      ["/orders/overdue", "Orders", [push("Select all")], open("No-show")],
      ["/customers/blocked", "Customers", [see("table")], open("Block someone")],
      ["/team", "Team", open(/^Remove .*@example/)],
    ],
  },
  limits: {
    stock: ["held"],
    stops: [
      ["/orders", "Orders", [see("article")], [follow("Sam"), see("button", "Override")], open("Override")],
      ["/products/amounts", "Unknown amounts", [see("list", "Products")]],
    ],
  },
  menu: {
    stock: ["reviews"],
    stops: [
      ["/products", "Products"],
      ["/products/photos", "Photos"],
      ["/products/new", "New product"],
      ["/products/1", "Harbor Fog", [see("textbox", "Name"), unfold], [tick("Weighed from one jar")]],
      ["/rows", "Menu rows", [push("Add collection"), type("Title", "Staff picks")]],
      ["/reviews", "Reviews"],
      [
        "/import",
        "Import menu",
        [upload("a_long_export_from_the_till_2025_03_09_final_v2.csv", SHEET), see("table"), unfold],
        [push("Import"), see("heading", "Your menu is updated")],
        [push("Import another file"), upload("notes.json", "{}"), see("heading", "was not imported")],
      ],
      ["/import/sync", "Import menu", [pick("Read the menu from", "Dutchie POS")]],
    ],
  },
  specials: {
    stops: [
      [
        "/specials",
        "Specials",
        [],
        [follow("A tenth off"), see("textbox", "Title"), unfold],
        open("Delete this special"),
      ],
      ["/specials/1/copy", "New special", [see("textbox", "Title")]],
      ["/specials/new", "What kind of special?"],
      ...SPECIAL_TYPES.map((type) => [`/specials/new/${type}`, "New special"]),
    ],
  },
  settings: {
    stops: [
      ["/settings", "Settings"],
      ["/settings/details", "Store details", [type("State or province", "Atlantis"), push("Save"), refused]],
      ["/settings/hours", "Hours and pickup", [unfold]],
      [
        "/settings/delivery",
        "Delivery",
        [tick("Take delivery orders"), type("ZIP or postal codes", "80202 80203")],
        [
          pick("Delivery area", "Zones drawn on a map"),
          push("Add zone"),
          push("Draw on a map"),
          see("button", "Zoom in"),
        ],
      ],
      ["/settings/taxes", "Taxes and fees", [unfold], [pick("Use the taxes of", "Illinois")]],
      ["/settings", "Settings", [push("Answer")]],
      ["/settings/payment", "Payment and tips", [tick("Ask for a tip on pickup orders")]],
      ["/settings/limits", "Purchase limits", [unfold], [pick("Limits to apply", "My own limits"), unfold]],
      ["/settings/checkout", "Checkout", [push("Add agreement")]],
      ["/settings/look", "Look and banner", [tick("Show a banner"), unfold]],
      ["/settings/holidays", "Holidays", [pick("Hours", "Open at other hours")]],
      ["/settings/labels", "Your own words"],
      ["/settings/languages", "Languages", [tick("French"), type("Find a message", "checkout")]],
      ["/settings/website", "Website", [tick("Shoppers who are signed in there are signed in to the menu")]],
    ],
  },
  money: {
    stock: ["members", "payments"],
    stops: [
      ["/customers", "Customers", [], open(/^Edit Maximiliana/)],
      ["/customers/marketing", "Customers", [see("button", "Export the list")]],
      ["/rewards", "Rewards"],
      ["/rewards/members", "Rewards", [], open(/^Adjust/)],
      ["/bank", "Bank and cash back"],
      ["/bank/offers", "Bank and cash back", [see("table")], open("Add offer")],
      ["/bank/payouts", "Bank and cash back", [see("table")]],
    ],
  },
  team: {
    stock: ["team", "webhook"],
    stops: [
      [
        "/team",
        "Team",
        [],
        open("Invite"),
        [close, ...open("New key")],
        [type("Name", "Till"), push("Create key"), see("dialog", "Your new key")],
      ],
      ["/team/server", "Team"],
      ["/kiosks", "Kiosks", [], open(/^Edit Front door/)],
      ["/notifications", "Notifications", [], open("Add webhook")],
    ],
  },
  server: {
    stops: [
      ["/partners", "Partners"],
      ["/partners/operators/new", "New operator"],
      ["/partners/brand_partners/new", "New brand"],
      ["/partners/partner_configs/new", "New hosted site"],
      ...["marketplace", "legal", "features", "backups"].map((tab) => [`/server/${tab}`, "Server settings"]),
      [
        "/server",
        "Server settings",
        [type("Your name", "Leafy"), outdate, push("Save"), see("button", "Reload")],
      ],
    ],
  },
  empty: {
    shop: { products: [], store: { pickup_hours: [], allowed_origins: [] } },
    stops: [
      ["/setup/hours", "When can shoppers pick up?"],
      ["/setup/tax", "What tax do you charge?"],
      ["/setup/limits", "How much may a shopper buy?"],
      ["/setup/menu", "Bring in your menu"],
      ["/setup/site", "Where will the menu appear?"],
      ["/setup/snippet", "Put the menu on your website"],
      ["/orders", "Orders"],
      ["/products", "Products"],
      ["/specials", "Specials"],
      ["/sales", "Sales"],
      ["/customers", "Customers"],
      ["/reviews", "Reviews"],
      ["/orders/999999", "#999999", [see("alert")]],
      ["/nowhere", "Page not found"],
    ],
  },
};

function refused(page) {
  return expect(page.locator('[aria-invalid="true"]')).toBeFocused();
}
