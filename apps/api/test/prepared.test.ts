import { eq, sql } from "drizzle-orm";
import { users } from "../src/modules/accounts/accounts.table";
import { actorOf } from "../src/modules/accounts/actors";
import { prepared, preparedFor } from "../src/platform/database/prepared";
import { createWorld } from "./support/world";

const world = await createWorld();
const { ctx } = world;
const { db } = ctx;

async function newActor(role) {
  return actorOf(ctx, (await world.user(role)).id);
}

test("actors of one kind share a statement, and nothing of their own", async () => {
  const built = [];
  const self = preparedFor((db, actor) => {
    built.push(actor.role);
    return db
      .select({
        id: users.id,
        email: sql`${actor.email}::text`,
        role: sql`${actor.role}::text`,
      })
      .from(users)
      .where(eq(users.id, actor.id));
  });
  for (const role of ["guardian", "guardian", "admin", "guardian"]) {
    const actor = await newActor(role);
    expect(await self(db, actor)).toEqual([
      { id: actor.id, email: actor.email, role },
    ]);
  }
  expect(built).toEqual(["guardian", "admin"]);
});

test("a statement that was made outside a transaction reads inside it", async () => {
  const { id, fullName } = await newActor("guardian");
  const nameOf = prepared((db) =>
    db
      .select({ name: users.fullName })
      .from(users)
      .where(eq(users.id, sql.placeholder("id"))),
  );
  expect(await nameOf(db, { id })).toEqual([{ name: fullName }]);

  let inside;
  const undone = db.transaction(async () => {
    await db.update(users).set({ fullName: "Changed" }).where(eq(users.id, id));
    inside = await nameOf(db, { id });
    throw new Error("undo");
  });
  await expect(undone).rejects.toThrow("undo");
  expect(inside).toEqual([{ name: "Changed" }]);
  expect(await nameOf(db, { id })).toEqual([{ name: fullName }]);
});
