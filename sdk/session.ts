import type { Handlers, Send } from "./channel.ts";
import { type Commands, createCommands } from "./commands.ts";
import { createEmitter, type Emitter } from "./events.ts";
import { openFrame } from "./frame.ts";
import { openFrameless } from "./frameless.ts";
import { bagParametersIn } from "./page/address.ts";
import { attribution, noteLanding } from "./page/attribution.ts";
import { createDeepLinks } from "./page/deep-links.ts";
import { makeRoomForDialog } from "./page/dialog-room.ts";
import { showFallback } from "./page/fallback.ts";
import { createFloatingBag } from "./page/floating-bag.ts";
import { pageLanguage } from "./page/language.ts";
import { fixedHeightOf } from "./page/layout.ts";
import { createScrolling } from "./page/scrolling.ts";
import { recall, remember } from "./page/storage.ts";
import { createTracking } from "./page/tracking.ts";
import { watchViewport } from "./page/viewport.ts";
import { pageOrigin } from "./page/window.ts";
import { PROTOCOL_VERSION } from "./protocol/handshake.ts";
import type { CommandName, FrameMessages } from "./protocol/to-frame.ts";
import type { HostMessages } from "./protocol/to-host.ts";
import { addressOf, type Target } from "./target.ts";
import type { BuildCartRequest, Events, Options, Problem } from "./types.ts";
import { t } from "./words.ts";

interface SessionSetup {
  container: HTMLElement;
  target: Target;
  /** The live ones are changed in place, and then `optionsChanged` is called. */
  options: Options;
  complain: (message: string) => void;
  signal: AbortSignal;
}

export interface Session {
  events: Emitter;
  run: Commands["run"];
  ready: Promise<void>;
  optionsChanged: () => void;
}

/** Problems that are the developer's to fix, and so are also written to the console. */
const MISTAKES = [
  "invalid_option",
  "invalid_command",
  "load_failed",
  "product_not_found",
  "weight_unavailable",
];

/** Between the page and the menu: does on the page what each message from the menu asks for. */
export function openSession({ container, target, options, complain, signal }: SessionSetup): Session {
  const key = `${new URL(target.origin).host}:${target.key}`;
  const fixedHeight = fixedHeightOf(container, options);
  // Kept here as well as in the frame, whose storage some browsers wipe.
  const isAgeKnown = (recall<number>("localStorage", `age:${key}`) ?? 0) > Date.now();
  const state = { isConnected: false, isReady: false, bagCount: 0 };
  let releasePage: (() => void) | undefined;
  let opener: Element | null = null;
  let builtCart: unknown;
  let bagLabel = "View bag";
  let hideFallback: (() => void) | undefined;

  const events = createEmitter((name) => name === "authEvent" && sendOptions());
  const ready = new Promise<void>((resolve) => events.on("ready", () => resolve()));
  const report = (problem: Problem): void => {
    if (MISTAKES.includes(problem.code)) complain(problem.message);
    events.emit("error", problem);
  };
  const send: Send<FrameMessages> = (name, payload) => {
    if (!state.isConnected || signal.aborted) return;
    surface.send(name, payload);
    events.emit("message", { direction: "out", name, payload: withoutSecrets(payload) });
  };
  const commands = createCommands(send, report, signal);
  const runFromPage = <Result = void>(name: CommandName, input?: unknown): Promise<Result> => {
    // The shopper gets back to the page's own button when they close the bag that it opened.
    if (!releasePage) opener = document.activeElement;
    const token = name === "buildCart" ? (input as BuildCartRequest | null)?.cognitoToken : undefined;
    if (token === null || typeof token === "string") {
      options.cognitoToken = token || null;
      sendOptions();
    }
    const answer = commands.run<Result>(name, input);
    const keepCart = (): void => {
      builtCart = input;
    };
    if (name === "buildCart") answer.then(keepCart, () => {});
    return answer;
  };
  const languages = pageLanguage(container, options, key);
  const spoken = (): string | undefined => languages.language() ?? languages.hostLanguage();
  const addressAt = (route: string, given: Options): string =>
    addressOf(target, route, { ...given, language: languages.language() }, languages.hint());
  const tracking = createTracking(key, () => options, complain);
  const floatingBag = createFloatingBag(() => runFromPage("openBag"), signal);
  const home = options.route ?? target.home;
  const links = createDeepLinks({
    options,
    key: target.key,
    home,
    signal,
    onPop(route): Promise<void> {
      // Now, before the browser restores a position of its own.
      scrolling.save(links.route());
      scrolling.expectJump();
      return commands.run("popRoute", route);
    },
  });
  if (links.mailedLanguage) languages.note({ language: links.mailedLanguage, isChosen: true });
  const [firstRoute, firstTitle] = [links.route(), document.title];
  const linkParameters = bagParametersIn(location.search);
  noteLanding();

  function sendOptions(): void {
    send("initEmbeddedOptions", {
      version: PROTOCOL_VERSION,
      theme: options.theme,
      language: languages.language(),
      hostLanguage: languages.hostLanguage(),
      disableAuthFeatures: Boolean(options.disableAuthFeatures),
      hostSignsIn: events.has("authEvent"),
      cognitoToken: options.cognitoToken ?? undefined,
      hostKeepsHistory:
        links.isOn || (target.appMode === "framelessEmbed" && options.partnerPath !== undefined),
      hostScrolls: !fixedHeight,
      hostHasAgeGate: isAgeKnown || options.ageGate === false,
      hostHasBagButton: Boolean(options.floatingBag),
      cartId: recall<string>("localStorage", `cart:${key}`),
      // A frame that is moved in the page starts again from its first address.
      route: links.route() === firstRoute ? undefined : links.route(),
      builtCart,
      linkParameters,
      withholdsConsent: (options.consent ?? "granted") !== "granted",
      attribution: attribution(options.consent),
    });
  }
  const showFloatingBag = (): void =>
    floatingBag.show(options.floatingBag && state.isReady && !releasePage ? state.bagCount : null, bagLabel);
  const holdPage = (isHeld: boolean): void => {
    releasePage?.();
    releasePage = isHeld ? makeRoomForDialog(surface) : undefined;
    showFloatingBag();
  };

  const reactions: Partial<Handlers<HostMessages>> = {
    handshake(): void {
      state.isConnected = true;
      hideFallback?.();
      hideFallback = undefined;
      sendOptions();
      sendViewport();
    },
    loadingEvent(payload): void {
      commands.resume();
      tracking.repost("loadingEvent", payload);
      if (state.isReady) return;
      state.isReady = true;
      showFloatingBag();
      scrolling.resume();
      events.emit("ready", {});
    },
    resizeIFrame: ({ height }) => surface.resize({ content: height }),
    // A command given while the page loads must not move it.
    scrollToTop: () => navigator.userActivation?.hasBeenActive !== false && scrolling.toTop(),
    saveScrollPosition: () => scrolling.save(links.route()),
    restoreScrollPosition: () => scrolling.restore(links.route()),
    navigation: links.record,
    screen({ title }): void {
      if (links.ownsPath) document.title = links.route() === firstRoute ? firstTitle : title;
    },
    postedCart: ({ input }) => void runFromPage("buildCart", input),
    dialog({ open, dismissed }): void {
      holdPage(open);
      if (open) return;
      if (dismissed) (opener as HTMLElement | null)?.focus();
      opener = null;
    },
    accent: floatingBag.paint,
    language(said): void {
      languages.note(said);
      bagLabel = said.bagLabel;
      showFloatingBag();
    },
    ageConfirmed: ({ until }) => remember("localStorage", `age:${key}`, until),
    bagChange({ cartId, count }): void {
      remember("localStorage", `cart:${key}`, cartId);
      state.bagCount = count;
      showFloatingBag();
    },
    analyticsEvent: (payload) => tracking.repost("analyticsEvent", payload),
    ecommerceEvent: tracking.ecommerce,
    commandResult: commands.settle,
    error: ({ code, message }) => MISTAKES.includes(code) && complain(message),
  };

  const surface = (target.appMode === "framelessEmbed" ? openFrameless : openFrame)({
    container,
    target,
    options,
    address: addressAt(firstRoute, isAgeKnown ? { ...options, ageGate: false } : options),
    alike: [addressOf(target, firstRoute, options), addressAt(firstRoute, options)],
    title: options.title ?? options.heading ?? usualTitle(options, spoken()),
    fixedHeight,
    signal,
    receive(name, payload): void {
      const event = withoutSecrets(payload);
      events.emit("message", { direction: "in", name, payload: event });
      reactions[name]?.(payload);
      events.emit(name as keyof Events, event as never);
    },
    onSilence(): void {
      holdPage(false);
      hideFallback ??= showFallback(surface.element, addressAt(links.route(), {}), spoken());
      report({ code: "load_failed", message: whyItFailed(target) });
    },
  });
  const { element } = surface;
  const scrolling = createScrolling({
    element,
    key: options.block ? key + home : key,
    offset: () => options.scrollOffset,
    route: links.route,
    signal,
  });
  const sendViewport = watchViewport(element, (viewport) => send("viewport", viewport), signal);
  signal.addEventListener("abort", () => {
    releasePage?.();
    hideFallback?.();
  });

  return {
    events,
    run: runFromPage,
    ready,
    optionsChanged(): void {
      sendOptions();
      tracking.review();
      showFloatingBag();
    },
  };
}

function usualTitle({ block }: Options, language: string | undefined): string {
  if (!block) return t("Menu", language);
  return {
    products: t("Featured products", language),
    product: t("Featured product", language),
    specials: t("Featured specials", language),
  }[block];
}

/** These open the bag or the account, or name the shopper, so listeners, which are often trackers, do not get them. */
function withoutSecrets(payload: object): object {
  const {
    cartId: _bag,
    cognitoToken: _account,
    builtCart: _cart,
    user: _user,
    ...rest
  } = payload as Record<string, unknown>;
  return rest.input && typeof rest.input === "object" ? { ...rest, input: withoutSecrets(rest.input) } : rest;
}

/** A browser hides from the page why a frame failed, so this names every cause. */
function whyItFailed({ appMode, origin, prefix }: Target): string {
  const sites = [pageOrigin(), ...(location.ancestorOrigins ?? [])].join(" and ");
  const directive = appMode === "framelessEmbed" ? "script-src and connect-src" : "frame-src";
  return `The menu did not load. Check that ${origin}${prefix} opens, that its allowed_origins has ${sites}, and that this page's Content-Security-Policy allows ${directive} ${origin}.`;
}
