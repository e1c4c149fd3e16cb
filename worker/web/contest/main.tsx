// /c/CODE: a name, and then the contest.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { boardLink } from "../../../shared/api/contests.ts";
import * as api from "../../../shared/api/routes.ts";
import { t } from "../../../shared/catalogues/current.ts";
import { stateText } from "../../../shared/messages/contest.ts";
import { type Identity, Keyring, useSignIn } from "../player/keyring.ts";
import { NameForm } from "../player/name-form.tsx";
import { Name, Quoting } from "../ui/as-written.tsx";
import { AskingButton } from "../ui/dialog.tsx";
import { useLoading, useSend } from "../ui/effects.ts";
import { Icon } from "../ui/icons.tsx";
import { showTranslated } from "../ui/language.tsx";
import { Masthead } from "../ui/masthead.tsx";
import { pageData } from "../ui/page.ts";
import { WelcomePicture } from "../ui/picture.tsx";
import { Entrant } from "./entrant.tsx";
import { type Followed, useContest } from "./following.ts";
import { Absent, termsText, VoiceWarning } from "./parts.tsx";
import { Returning } from "./returning.tsx";

interface PageProps {
  code: string;
  keyring: Keyring;
}

function ContestPage({ code, keyring }: PageProps): JSX.Element {
  const { identity, notice, signIn, leave } = useSignIn(keyring);
  const [joinedKey, setJoinedKey] = useState<string>();
  const join = (): void => {
    setJoinedKey(keyring.current?.key);
    signIn();
  };
  const rename = ({ key }: Identity, name: string): void => {
    keyring.rename(key, name);
    signIn();
  };
  // An entrant's key opens their marks and answers, so it does not stay for the next person.
  const handOver = ({ name }: Identity): void => {
    keyring.forget(name);
    leave();
  };
  return (
    <div class="play">
      <Masthead>
        {identity && (
          <AskingButton
            key={identity.key}
            class="quiet who"
            label={t.door.switchFrom(identity.name)}
            title={t.door.askSwitch}
            warning={<Quoting text={t.door.forgetting(identity.name)} part={identity.name} />}
            yes={t.door.switch}
            no={t.door.stay}
            onYes={() => handOver(identity)}
          >
            <Icon name="player" /> <Name>{identity.name}</Name>
          </AskingButton>
        )}
      </Masthead>
      <main>
        {identity ? (
          <Returning
            key={identity.key}
            code={code}
            identity={identity}
            isNew={identity.key === joinedKey}
            onSomeoneElse={() => handOver(identity)}
          >
            <Entrant
              code={code}
              identity={identity}
              onUnknown={() => leave(t.door.moved(identity.name))}
              onRenamed={(name) => rename(identity, name)}
            />
          </Returning>
        ) : (
          <Door code={code} keyring={keyring} notice={notice} onJoined={join} />
        )}
      </main>
    </div>
  );
}

function Door({ code, keyring, notice, onJoined }: PageProps & { notice?: string; onJoined(): void }): JSX.Element {
  const followed = useContest(code);
  const send = useSend();
  const { status, isGone } = followed;
  // A group's members have no name to give: their own page signs them in.
  useLayoutEffect(() => {
    if (status?.group) location.replace(`/g/${status.group}?contest=${code}`);
  }, [status?.group]);
  if (isGone && !status) return <GroupOrAbsent code={code} followed={followed} />;
  if (!status || status.group || isGone) return <Absent code={code} followed={followed} />;
  return (
    <div class="door">
      <NameForm
        title={status.title}
        keyring={keyring}
        claim={(key, name) => send(api.enter, { code, key, name })}
        notice={notice}
        onJoined={onJoined}
      >
        <WelcomePicture />
        <p class="about faint">
          {termsText(status)}
          <br />
          {stateText(status)}
        </p>
        <VoiceWarning status={status} />
      </NameForm>
      <nav class="contest-links" aria-label={t.ui.contests}>
        <a href={boardLink("", code)}>{t.entrant.watch}</a>
        <a href="/c">{t.contest.anotherCode}</a>
      </nav>
    </div>
  );
}

/** A group's code looks just like a contest's, so members type it here too. */
function GroupOrAbsent({ code, followed }: { code: string; followed: Followed }): JSX.Element {
  const { problem } = useLoading(async (send) => {
    await send(api.group, { code });
    location.replace(`/g/${code}`);
  });
  return <Absent code={code} followed={problem ? followed : {}} />;
}

const entrants = new Keyring(`contest.${pageData.code}`);
void showTranslated(() => <ContestPage code={pageData.code} keyring={entrants} />);
