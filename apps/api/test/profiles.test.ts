import { writeCustomDashboard } from "@ronda/contract";
import { colleagueOf, meOf, PNG } from "./support/accounts";
import { invalidIn, ok } from "./support/client";
import { attaching, castOf, comment, findingAt } from "./support/findings";
import { createWorld } from "./support/world";

const world = await createWorld({ RONDA_MAX_EVIDENCE_MB: "1" });

const update = (client, body, id = client.id) =>
  client.put(`/user/update/${id}`, body);
const fetchUrl = (url) => world.visitor.get(url.replace("/api", ""));

test("an update changes the fields that are sent, and no others", async () => {
  const guardian = await world.user("guardian", {
    username: "tetap",
    city: "Solo",
  });
  await ok(update(guardian, {}));
  const { profile } = await ok(
    update(guardian, {
      full_name: " Dewi \n Ayu ",
      website: "dewi.example",
      skills: ["web", "web"],
      role: "admin",
      username: "lain",
      email: "x@ronda.test",
      is_verified_kyc: true,
    }),
  );
  expect(profile).toMatchObject({
    full_name: "Dewi Ayu",
    website: "https://dewi.example",
    skills: ["web"],
    city: "Solo",
    username: "tetap",
  });
  expect(await meOf(guardian)).toMatchObject({
    role: "guardian",
    email: guardian.email,
    is_verified_kyc: false,
  });
  expect(
    (await ok(update(guardian, { city: " ", website: null }))).profile,
  ).toMatchObject({ city: null, website: null });
  expect(
    await invalidIn(
      update(guardian, {
        website: "javascript://x.example/%0aalert(1)",
        phone: "12",
      }),
    ),
  ).toEqual(["phone", "website"]);
  expect(
    (await update(await world.user("admin"), { city: "Bogor" }, guardian.id))
      .status,
  ).toBe(404);
});

test("a photo is public until it is replaced, and cannot be evidence", async () => {
  const cast = await castOf(world);
  const { guardian } = cast;
  const setPhoto = (bytes) =>
    guardian.sendFile("/user/profile/photo", bytes, "me.png");
  expect(await invalidIn(setPhoto("<svg/>"))).toEqual(["file"]);
  expect(
    (await setPhoto(Buffer.concat([PNG, Buffer.alloc(5 * 1024 * 1024)]))).body
      .message,
  ).toBe("Picture size can not exceed 5MB.");

  const { photo } = (await ok(setPhoto(PNG))).profile;
  expect((await fetchUrl(photo)).bytes.equals(PNG)).toBe(true);
  expect(
    (
      await comment(
        guardian,
        await findingAt("submit", cast),
        attaching({ url: photo }),
      )
    ).status,
  ).toBe(422);
  await ok(setPhoto(PNG));
  expect((await fetchUrl(photo)).status).toBe(404);
  expect(
    (await ok(guardian.send("DELETE", "/user/profile/photo"))).profile.photo,
  ).toBeNull();
});

test("a company's profile and logo are its editors' to change, and reach every member", async () => {
  const owner = await world.company();
  const viewer = await colleagueOf(world, owner, "Viewer");
  const path = `/companies/${owner.companyId}`;
  const config = { custom_dashboard: writeCustomDashboard(true) };
  await ok(
    owner.put(path, { location: { city: "Depok", country: "id" }, config }),
  );
  await ok(owner.put(path, { location: { postal_code: "01234" } }));
  const { image_url } = await ok(owner.sendFile(`${path}/logo`, PNG));

  expect(
    await ok(
      viewer.get(`${path}?populate=location,company_rating.badge_level`),
    ),
  ).toMatchObject({
    location: { city: "Depok", postal_code: "01234", country: "ID" },
    allowed_actions: [],
  });
  expect((await meOf(viewer)).company).toMatchObject({ image_url, config });
  expect(JSON.parse(config.custom_dashboard)).toEqual({
    customization: { is_custom_dashboard_logo: true },
  });
  expect(
    await invalidIn(owner.put(path, { config: { custom_dashboard: "{" } })),
  ).toEqual(["config.custom_dashboard"]);
  expect((await viewer.put(path, { name: "Mine" })).status).toBe(403);
  const rival = await world.company();
  for (const answer of [
    await rival.get(path),
    await rival.put(path, { name: "Mine" }),
    await rival.sendFile(`${path}/logo`, PNG),
  ]) {
    expect(answer.status).toBe(404);
  }
});

test("a day's uploads stop at twenty of the largest files", async () => {
  const guardian = await world.user("guardian");
  const upload = () => guardian.upload(Buffer.alloc(1024 * 1024, 1));
  for (let count = 0; count < 20; count++) await ok(upload());
  expect((await upload()).status).toBe(429);
  world.wait(86_400);
  await ok(upload());
});
