import { expect, expectAccessible, test } from "./support";
import { PASSWORD } from "./support/accounts";

const button = (scope, name) =>
  scope.getByRole("button", { name, exact: true });

test("on a phone and in Indonesian, an owner tries a webhook and a token", async ({
  newCompany,
  newHttp,
  openAs,
}) => {
  const page = await openAs(await newCompany(), "/dc/webhooks", {
    language: "id",
    viewport: { width: 390, height: 844 },
  });
  const dialog = page.getByRole("dialog");

  await test.step("adds a webhook, and replays its test", async () => {
    await button(page, "Tambah webhook").click();
    await dialog.getByRole("textbox", { name: "Nama" }).fill("Tiket");
    // The demo looks up no such name, so nothing leaves it.
    await dialog
      .getByRole("textbox", { name: "Alamat" })
      .fill("https://tiket.example/hook");
    await dialog.getByText("Temuan baru").click();
    await button(dialog, "Simpan").click();
    await expect(dialog.getByText(/whsec_/)).toBeVisible();
    await button(dialog, "Selesai").click();

    await button(page, "Kirim pesan uji").click();
    await expect(page.getByText(/adalah nama rekaan/)).toBeVisible();
    const title = page.getByRole("heading", { name: "Pengaturan" });
    expect(
      await title.evaluate((one) => one.scrollWidth - one.clientWidth),
    ).toBe(0);

    await page.getByRole("button", { name: /^Kirim ulang/ }).click();
    await page.getByRole("button", { name: /^Rincian/ }).click();
    await expect(dialog).toContainText(/Percobaan\s*2/);
    await expectAccessible(page);
  });

  await test.step("makes a token, which works until it is revoked", async () => {
    await page.goto("/dc/setting/profile/tokens");
    await button(page, "Token baru").click();
    await dialog.getByRole("textbox", { name: "Nama" }).fill("Laporan");
    await button(dialog, "Hanya baca").click();
    await dialog.locator("[name=current_password]").fill(PASSWORD);
    await button(dialog, "Buat token").click();
    const secret = await dialog.getByText(/ronda_pat_/).innerText();
    await button(dialog, "Sudah saya simpan").click();

    const http = await newHttp();
    const use = async () =>
      (
        await http.get("/api/bugbounty/company/program/list", {
          headers: { authorization: `Bearer ${secret.trim()}` },
        })
      ).status();
    expect(await use()).toBe(200);
    await button(page, "Cabut Laporan").click();
    await button(dialog, "Cabut").click();
    await expect.poll(use).toBe(401);
  });
});
