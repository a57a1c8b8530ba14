const IMPORTS = "/staff/stores/:store_id/imports";
const file = "Name,Category,Price\nPlum Drops,Edibles,20\n";

async function uploaded(client) {
  const { body } = await client.upload("/staff/stores/1/imports", file);
  return { params: { store_id: 1, id: body.import.id } };
}

export function goodRequests() {
  const mapping = { columns: { Price: "price" }, rooms: { Vault: true }, dispensary: "North" };
  return {
    [`POST ${IMPORTS}`]: { params: { store_id: 1 }, query: { file_name: "menu.csv" }, file },
    [`GET ${IMPORTS}`]: { params: { store_id: 1 } },
    [`GET ${IMPORTS}/:id`]: uploaded,
    [`PUT ${IMPORTS}/:id/choices`]: async (client) => ({
      ...(await uploaded(client)),
      body: { mapping, hide_missing: true, overwrite_edits: false },
    }),
    [`POST ${IMPORTS}/:id/apply`]: uploaded,
    [`POST ${IMPORTS}/:id/cancel`]: uploaded,
  };
}
