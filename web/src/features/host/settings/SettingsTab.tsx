import { Download, RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, ONLINE_GAMES } from "#generated/types/constants";
import type { HostSettings, NameRule } from "#generated/types/protocol";
import { apiAddress, call } from "#lib/api/api";
import { arcade } from "#lib/site/arcade";
import { titleOf } from "#lib/site/games";
import { messageOf } from "#lib/text/format";
import { hostText } from "#lib/text/host";
import { IconButton, LinkButton } from "#lib/ui/Button";
import { Choice, Select, Toggle } from "#lib/ui/fields";
import { showToast } from "#lib/ui/Toast";
import { changeSettings, useConsole } from "../news";
import { useOptimistic } from "../useOptimistic";
import { ClassListDialog } from "./ClassListDialog";
import { ClassNames } from "./ClassNames";
import { TextSetting } from "./TextSetting";

const text = hostText.settings;

function optionsOf<Value extends string>(names: Record<Value, string>): [Value, string][] {
  return Object.entries(names) as [Value, string][];
}

interface CardProps {
  readonly settings: HostSettings;
  readonly change: (values: Partial<HostSettings>) => void;
}

export function SettingsTab({
  stored,
  onPerson,
}: {
  stored: HostSettings;
  onPerson: (id: string) => void;
}): VNode {
  const [settings, change] = useOptimistic(stored, changeSettings);
  const props = { settings, change };
  return (
    <div class="console-columns even">
      <div class="stack">
        <DoorCard {...props} />
        <NamesCard {...props} onPerson={onPerson} />
        <ChatCard {...props} />
      </div>
      <ArcadeCard {...props} />
    </div>
  );
}

function DoorCard({ settings: { door, code }, change }: CardProps): VNode {
  const drawCode = (): void =>
    void changeSettings({ code: "" }).catch((error: unknown) => showToast(messageOf(error)));
  return (
    <section class="card stack" aria-label={text.door}>
      <Choice
        label={text.door}
        captioned
        options={optionsOf(text.doors)}
        value={door}
        onChange={(door) => change({ door })}
      />
      <p class="muted">{text.doorHints[door]}</p>
      {door === "code" && (
        <TextSetting label={text.code} stored={code} onSave={(code) => changeSettings({ code })}>
          <IconButton icon={RefreshCw} label={text.newCode} onClick={drawCode} />
        </TextSetting>
      )}
    </section>
  );
}

function NamesCard({
  settings: { names },
  change,
  onPerson,
}: CardProps & { onPerson: (id: string) => void }): VNode {
  const classList = useConsole(() => call("GET /host/class-list")).value?.names ?? [];
  const [isEditing, setEditing] = useState(false);
  const choose = (names: NameRule): void =>
    names === "class_list" && classList.length === 0 ? setEditing(true) : change({ names });
  return (
    <section class="card stack" aria-label={text.names}>
      <Choice
        label={text.names}
        captioned
        options={optionsOf(text.nameRules)}
        value={names}
        onChange={choose}
      />
      <p class="muted">{text.nameHints[names]}</p>
      {names === "class_list" && (
        <ClassNames names={classList} onPerson={onPerson} onEdit={() => setEditing(true)} />
      )}
      {isEditing && (
        <ClassListDialog
          present={classList.map(({ name }) => name)}
          onClose={() => setEditing(false)}
        />
      )}
    </section>
  );
}

function ChatCard({ settings, change }: CardProps): VNode {
  const { chat, filter, blocked_words, allowed_words } = settings;
  return (
    <section class="card stack" aria-label={text.chat}>
      <Choice
        label={text.chat}
        captioned
        options={optionsOf(text.chatModes)}
        value={chat}
        onChange={(chat) => change({ chat })}
      />
      {chat !== "off" && arcade.value?.chat_mode === "off" && <p class="muted">{text.forcedOff}</p>}
      <Toggle
        label={text.filter}
        hint={text.filterHint}
        value={filter}
        onChange={(filter) => change({ filter })}
      />
      {filter && (
        <>
          <TextSetting
            label={text.blockedWords}
            hint={text.wordsHint}
            isList
            stored={blocked_words.join(", ")}
            onSave={(words) => changeSettings({ blocked_words: [words] })}
          />
          <TextSetting
            label={text.allowedWords}
            hint={text.wordsHint}
            isList
            stored={allowed_words.join(", ")}
            onSave={(words) => changeSettings({ allowed_words: [words] })}
          />
        </>
      )}
    </section>
  );
}

function ArcadeCard({
  settings: { title, notice, closed_games, organisers, language },
  change,
}: CardProps): VNode {
  return (
    <section class="card stack" aria-label={text.arcade}>
      <TextSetting
        label={text.arcadeTitle}
        hint={text.titleHint}
        stored={title}
        onSave={(title) => changeSettings({ title })}
      />
      <TextSetting
        label={text.notice}
        hint={text.noticeHint}
        stored={notice}
        onSave={(notice) => changeSettings({ notice })}
      />
      <fieldset>
        <legend class="caption">{text.openGames}</legend>
        {ONLINE_GAMES.map((game) => (
          <Toggle
            key={game}
            label={titleOf(game)}
            value={!closed_games.includes(game)}
            onChange={(isOpen) =>
              change({
                closed_games: ONLINE_GAMES.filter((it) =>
                  it === game ? !isOpen : closed_games.includes(it),
                ),
              })
            }
          />
        ))}
      </fieldset>
      <Choice
        label={text.organisers}
        captioned
        options={optionsOf(text.organiserRules)}
        value={organisers}
        onChange={(organisers) => change({ organisers })}
      />
      <Select<string>
        label={text.language}
        options={[["", text.browserLanguage], ...LANGUAGES]}
        value={language}
        onChange={(language) => change({ language })}
      />
      <LinkButton
        icon={Download}
        href={apiAddress("/host/backup").pathname}
        download="plummet-backup.db"
      >
        {text.backup}
      </LinkButton>
      <p class="muted">{text.backupHint}</p>
    </section>
  );
}
