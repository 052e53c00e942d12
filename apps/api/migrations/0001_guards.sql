-- Invariants that no command, present or future, can get around.

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;
--> statement-breakpoint
DO $$
DECLARE
	name text;
BEGIN
	FOREACH name IN ARRAY ARRAY[
		'audit_entries', 'ledger_accounts', 'ledger_entries', 'ledger_lines',
		'program_scopes', 'program_versions'
	] LOOP
		EXECUTE format(
			'CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I
			 FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()', name);
	END LOOP;
END $$;
--> statement-breakpoint
CREATE FUNCTION check_ledger_line() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
	side bigint;
BEGIN
	IF EXISTS (
		SELECT FROM ledger_lines JOIN ledger_accounts USING (owner_id, kind)
		WHERE entry_id = NEW.entry_id GROUP BY unit HAVING sum(amount) <> 0
	) THEN
		RAISE EXCEPTION 'Ledger entry % does not balance', NEW.entry_id;
	END IF;

	-- Only a line that moves towards zero can cross it. The lock makes
	-- simultaneous ones take turns, so that each sums what the last committed.
	SELECT sign INTO side FROM ledger_accounts
	WHERE owner_id = NEW.owner_id AND kind = NEW.kind AND sign * NEW.amount < 0
	FOR NO KEY UPDATE;

	IF FOUND AND side * (
		SELECT sum(amount) FROM ledger_lines
		WHERE owner_id = NEW.owner_id AND kind = NEW.kind
	) < 0 THEN
		RAISE EXCEPTION 'Ledger entry % overdraws a % account', NEW.entry_id, NEW.kind;
	END IF;
	RETURN NULL;
END $$;
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON ledger_lines
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION check_ledger_line();
