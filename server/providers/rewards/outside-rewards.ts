export interface OutsideWallet {
  /** Null where the store hides them. */
  points: number | null;
  discounts: {
    id: string;
    name: string;
    points: number;
    /** What `redeem` takes. Null when it cannot be redeemed online. It never leaves the server. */
    handle: string | null;
  }[];
}

export interface Member {
  phone: string;
  first_name: string | null;
  last_name: string | null;
  email: string | null;
}

/** A loyalty service that keeps points by phone number. Each call rejects with a `RewardsFailure`. */
export interface OutsideRewards {
  /** Null for a number that is no member's. */
  wallet: (phone: string) => Promise<OutsideWallet | null>;
  join: (member: Member) => Promise<void>;
  /** Takes the points. A repeat may take them again. */
  redeem: (handle: string) => Promise<void>;
}

/** Its message holds no key, address or personal detail. */
export class RewardsFailure extends Error {}
