import Box from "@mui/material/Box";
import { sitePath } from "@ronda/domain";
import { useDocumentTitle } from "@ronda/ui";
import { LandingLayout } from "../../layout/landing-layout";
import { Directory } from "../../programs/directory";
import { useTexts as useProgramTexts } from "../../programs/texts";
import { PatrolRings } from "../../sign-in/patrol-rings";
import { Band, DestinationCards } from "../band";
import { Hero } from "../hero";
import { Invitation } from "../invitation";
import { useTexts as useSiteTexts } from "../texts";
import { TOOLS } from "../tools";
import { topicsOf, type Family } from "../topics";
import { useWay } from "../use-way";
import { useTexts } from "./texts";

export function HomePage() {
  const t = useTexts();
  const site = useSiteTexts();
  const programs = useProgramTexts();
  useDocumentTitle(t("title"));

  const band = (name: Family | "tools") => (
    <Band title={t(name)} hint={site(`${name}.hint`)}>
      <DestinationCards pages={name === "tools" ? TOOLS : topicsOf(name)} />
    </Band>
  );

  return (
    <LandingLayout>
      <Hero
        overline={t("overline")}
        title={t("headline")}
        text={t("pitch")}
        main={useWay("company")}
        other={{ to: sitePath("researchers"), label: t("researchers") }}
      >
        <Box sx={{ display: { xs: "none", md: "flex" }, mt: -2, mb: -6 }}>
          <PatrolRings />
        </Box>
      </Hero>
      {band("products")}
      {band("services")}
      <Band title={programs("directory")} hint={programs("directoryHint")}>
        <Directory />
      </Band>
      {band("useCases")}
      {band("tools")}
      <Invitation />
    </LandingLayout>
  );
}
