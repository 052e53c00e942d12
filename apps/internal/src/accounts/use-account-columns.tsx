import type { GuardianRow } from "@ronda/contract";
import { DateTime, RowTitle, Tag, UserAvatar, type Column } from "@ronda/ui";
import { StandingTag } from "./suspension";
import { useTexts } from "./texts";

type ColumnOf<Field extends keyof GuardianRow> = Column<
  Pick<GuardianRow, Field>
>;

interface AccountColumns {
  name: ColumnOf<"_id" | "full_name" | "email" | "photo">;
  standing: ColumnOf<"suspension">;
  twoFactor: ColumnOf<"has_two_factor">;
  lastSignIn: ColumnOf<"last_signed_in_at">;
}

/** The columns that lists of people share. `pathOf` makes each row a link. */
export function useAccountColumns(
  pathOf?: (id: string) => string,
): AccountColumns {
  const t = useTexts();

  return {
    name: {
      id: "full_name",
      header: t("name"),
      cell: ({ _id, full_name, email, photo }) => (
        <RowTitle
          title={full_name}
          caption={email}
          to={pathOf?.(_id)}
          picture={<UserAvatar name={full_name} src={photo} />}
        />
      ),
    },
    standing: {
      id: "standing",
      header: t("status"),
      onCard: "bare",
      cell: ({ suspension }) => <StandingTag suspension={suspension} />,
    },
    twoFactor: {
      id: "two_factor",
      header: t("twoFactor"),
      cell: ({ has_two_factor: isOn }) => (
        <Tag tone={isOn ? "success" : "neutral"}>{t(isOn ? "on" : "off")}</Tag>
      ),
    },
    lastSignIn: {
      id: "last_signed_in_at",
      header: t("lastSignIn"),
      showFrom: "lg",
      minWidth: 120,
      cell: ({ last_signed_in_at: at }) =>
        at ? <DateTime value={at} format="relative" /> : t("never"),
    },
  };
}
