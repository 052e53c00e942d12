import Construction from "@mui/icons-material/ConstructionRounded";
import { ErrorPage } from "./error-page";
import { useTexts } from "./texts";

export function UnderConstruction() {
  const t = useTexts();

  return (
    <ErrorPage
      sign={<Construction />}
      title={t("construction")}
      text={t("constructionText")}
    />
  );
}
