import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { BOOK_DEMO_PATH } from "@ronda/domain";
import { useDocumentTitle, useLanguage } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { NotFound } from "../../errors/not-found";
import { LandingLayout } from "../../layout/landing-layout";
import { useArrival } from "../../routing/use-arrival";
import { Band, DestinationCards } from "../band";
import { Hero } from "../hero";
import { Invitation } from "../invitation";
import { useTexts as useSiteTexts } from "../texts";
import { TOPICS, topicsOf, type Topic, type TopicId } from "../topics";
import { useWay } from "../use-way";
import { PRODUCT_STORIES } from "./product-stories";
import { SERVICE_STORIES } from "./service-stories";
import { Steps } from "./steps";
import type { Story } from "./story";
import { useTexts } from "./texts";
import { USE_CASE_STORIES } from "./use-case-stories";

const STORIES: Record<TopicId, Story> = {
  ...PRODUCT_STORIES,
  ...SERVICE_STORIES,
  ...USE_CASE_STORIES,
};

/** The one template of every product's, service's and use case's page. */
export function TopicPage() {
  const { topicId = "" } = useParams();
  const topic = TOPICS.find(({ id }) => id === topicId.toLowerCase());
  useArrival(topic);

  return (
    <LandingLayout>
      {topic ? <TopicView topic={topic} /> : <NotFound />}
    </LandingLayout>
  );
}

function TopicView({ topic }: { topic: Topic }) {
  const t = useTexts();
  const site = useSiteTexts();
  const language = useLanguage();
  const { way, headline, lead, steps, points } = STORIES[topic.id];
  const isForResearchers = way === "guardian";
  const programs = useWay("programs");
  const demo = { to: BOOK_DEMO_PATH, label: site("bookDemo") };
  useDocumentTitle(topic.title[language]);

  return (
    <>
      <Hero
        overline={topic.title[language]}
        title={headline[language]}
        text={lead[language]}
        main={useWay(way)}
        other={isForResearchers ? programs : demo}
      >
        <Steps steps={steps} />
      </Hero>
      <Band title={t("points")}>
        <Points points={points} />
      </Band>
      <Band title={t(`more.${topic.family}`)}>
        <DestinationCards
          pages={topicsOf(topic.family).filter((other) => other !== topic)}
        />
      </Band>
      {!isForResearchers && <Invitation />}
    </>
  );
}

function Points({ points }: Pick<Story, "points">) {
  const language = useLanguage();

  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: { sm: "repeat(3, 1fr)" },
        gap: { xs: 3, md: 5 },
      }}
    >
      {points.map(({ title, text }) => (
        <Box
          key={title.en}
          sx={{ pt: 2, borderTop: 2, borderColor: "primary.light" }}
        >
          <Typography variant="h2" component="h3">
            {title[language]}
          </Typography>
          <Typography color="textSecondary" sx={{ mt: 0.5, fontSize: 15 }}>
            {text[language]}
          </Typography>
        </Box>
      ))}
    </Box>
  );
}
