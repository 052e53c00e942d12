CREATE TABLE "point_totals" (
	"period" text NOT NULL,
	"guardian_id" uuid NOT NULL,
	"hundredths" bigint NOT NULL,
	CONSTRAINT "point_totals_guardian_id_period_pk" PRIMARY KEY("guardian_id","period")
);
--> statement-breakpoint
DROP INDEX "findings_company_id_created_at_index";--> statement-breakpoint
CREATE INDEX "point_totals_period_hundredths_guardian_id_index" ON "point_totals" USING btree ("period","hundredths","guardian_id");--> statement-breakpoint
CREATE INDEX "users_hidden_guardians" ON "users" USING btree ("id") WHERE role = 'guardian' and (not is_email_verified or closed_at is not null or suspended_at is not null or username is null);--> statement-breakpoint
CREATE INDEX "findings_company_id_status_index" ON "findings" USING btree ("company_id","status");--> statement-breakpoint
CREATE INDEX "findings_shared" ON "findings" USING btree ("company_id","created_at","id") WHERE is_shared;--> statement-breakpoint
-- The boards that an entry's points count towards. A finding's first award
-- dates it, and every later correction too.
CREATE FUNCTION point_periods(entry uuid) RETURNS SETOF text LANGUAGE sql STABLE AS $$
	SELECT unnest(ARRAY['all', to_char(in_jakarta, 'YYYY-"Q"Q'), to_char(in_jakarta, 'YYYY-MM')])
	FROM ledger_entries e
	LEFT JOIN ledger_entries award ON award.finding_id = e.finding_id AND award.kind = 'reward',
	LATERAL (SELECT coalesce(award.created_at, e.created_at) AT TIME ZONE INTERVAL '7 hours') AS earned(in_jakarta)
	WHERE e.id = entry
$$;
--> statement-breakpoint
CREATE FUNCTION total_points() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	-- In one order, so that two entries cannot deadlock.
	INSERT INTO point_totals (guardian_id, period, hundredths)
	SELECT owner_id, period, sum(amount)
	FROM added, point_periods(entry_id) AS period
	WHERE kind = 'points' GROUP BY 1, 2 ORDER BY 1, 2
	ON CONFLICT (guardian_id, period)
	DO UPDATE SET hundredths = point_totals.hundredths + excluded.hundredths;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER totalled AFTER INSERT ON ledger_lines REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION total_points();
--> statement-breakpoint
INSERT INTO point_totals (guardian_id, period, hundredths)
SELECT owner_id, period, sum(amount)
FROM ledger_lines, point_periods(entry_id) AS period
WHERE kind = 'points' GROUP BY 1, 2;
