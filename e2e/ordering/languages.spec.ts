import { anEmail, expect, test } from "../accounts/support.ts";
import { hostPage, PLUMS, shopperOf, TRILINGUAL, wordsIn } from "../support/languages.ts";

for (const [language, hostLanguage, option, thanks, subject, total] of [
  ["en", "de", "", "Thank you, Sam", /^We have your order #\d+$/, "Total: $23.00"],
  ["es", "fr", 'data-language="es"', "Gracias, Sam", /^Recibimos su pedido #\d+$/, "Total: $23.00"],
  ["fr", "fr-CA", "", "Merci, Sam", /^Nous avons reçu votre commande nº \d+$/, "Total : 23,00 $"],
]) {
  test(`a delivery is ordered in ${language}, and its mail is too`, async ({
    page,
    site,
    menu,
    openShop,
    smtp,
  }) => {
    const shop = await openShop(TRILINGUAL);
    const fetched = [];
    page.on("request", (request) => fetched.push(new URL(request.url())));
    await page.goto(hostPage(site, shop.tag(option), hostLanguage));
    const email = anEmail();
    const shopper = shopperOf(menu, wordsIn(language), email);

    await shopper.passGate();
    await expect(menu.locator("html")).toHaveAttribute("lang", language);
    await shopper.add(PLUMS[language]);
    await shopper.openBag();
    await shopper.chooseDelivery();
    await shopper.giveAddress();
    await shopper.toCheckout();
    await shopper.press("Continue");
    await shopper.giveDetails();
    await shopper.placeOrder();
    await expect(menu.getByRole("heading", { name: thanks })).toBeVisible();

    const mail = () => smtp.mails.find(({ recipients }) => recipients.includes(email));
    await expect.poll(mail).toBeDefined();
    const spaced = (text) => text.replace(/\s/g, " ");
    expect(spaced(mail().subject)).toMatch(subject);
    expect(spaced(mail().text)).toContain(PLUMS[language]);
    expect(spaced(mail().text)).toContain(total);
    const catalogues = fetched.filter(({ pathname }) => pathname.endsWith("/messages.json"));
    expect(catalogues.map(({ searchParams }) => searchParams.get("language"))).toEqual([language]);
  });
}
