import Stack from "@mui/material/Stack";
import type { ProjectRequest } from "@ronda/contract";
import {
  describeTarget,
  PROGRAM_TYPE_LABELS,
  sizeGuideOf,
  type Service,
} from "@ronda/domain";
import {
  DateTime,
  formatDate,
  PlainText,
  RowTitle,
  Section,
  useLanguage,
} from "@ronda/ui";
import { useRequestTexts } from "@ronda/views";
import { Details } from "../../../accounts/details";
import { useTexts } from "./texts";

interface WantedSectionsProps {
  request: ProjectRequest;
  service: Service;
}

export function WantedSections({ request, service }: WantedSectionsProps) {
  const t = useTexts();
  const common = useRequestTexts();
  const language = useLanguage();
  const { targets, notes, start_date, end_date } = request;
  const dayOf = (day: string) => formatDate(new Date(`${day}T00:00`), language);

  return (
    <>
      <Section title={t("wanted")}>
        <Details
          items={[
            [common("service"), PROGRAM_TYPE_LABELS[service][language]],
            [common("date"), <DateTime value={request.created_at} />],
            !!start_date && [t("start"), dayOf(start_date)],
            !!end_date && [t("end"), dayOf(end_date)],
          ]}
        />
      </Section>
      <Section title={common("targets")}>
        <Stack spacing={1.5}>
          {targets.map((target, index) => {
            const guide = sizeGuideOf(service, target.asset_type)[target.size];
            return (
              <RowTitle
                key={index}
                title={target.name || t("unnamed")}
                caption={`${describeTarget(target, language)}: ${guide[language]}`}
              />
            );
          })}
        </Stack>
      </Section>
      {notes && (
        <Section title={t("notes")}>
          <PlainText>{notes}</PlainText>
        </Section>
      )}
    </>
  );
}
