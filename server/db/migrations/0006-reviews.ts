import { type MigrationStep, tableWithId } from "../columns.ts";

export const reviews: MigrationStep = async (db, dialect) => {
  await tableWithId(db, dialect, "reviews")
    .addColumn("store_id", "bigint", (column) => column.notNull().references("stores.id"))
    .addColumn("product_id", "bigint")
    .addColumn("subject", "text", (column) => column.notNull())
    .addColumn("user_id", "bigint", (column) => column.references("users.id").onDelete("cascade"))
    .addColumn("rating", "integer", (column) => column.notNull())
    .addColumn("comment", "text", (column) => column.notNull())
    .addColumn("nickname", "text", (column) => column.notNull())
    .addColumn("tags", "text", (column) => column.notNull())
    .addColumn("hidden", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addUniqueConstraint("reviews_one_each", ["user_id", "store_id", "subject"])
    .execute();
  await db.schema
    .createIndex("reviews_by_product")
    .on("reviews")
    .columns(["store_id", "product_id"])
    .execute();

  await db.schema
    .createTable("review_upvotes")
    .addColumn("review_id", "bigint", (column) =>
      column.notNull().references("reviews.id").onDelete("cascade"),
    )
    .addColumn("user_id", "bigint", (column) => column.notNull().references("users.id").onDelete("cascade"))
    .addPrimaryKeyConstraint("review_upvotes_key", ["review_id", "user_id"])
    .execute();
  await db.schema.createIndex("review_upvotes_by_user").on("review_upvotes").column("user_id").execute();
};
