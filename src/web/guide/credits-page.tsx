import { Topic } from "./entries.tsx";

export function CreditsPage() {
  return (
    <>
      <Topic title="Icons">
        <p>
          By Lorc, Delapouite and the other artists of game-icons.net, under Creative Commons Attribution 3.0
          (creativecommons.org/licenses/by/3.0). They are recoloured and combined into figures here.
        </p>
      </Topic>
      <Topic title="Type">
        <p>
          Cinzel, by Natanael Gama, and Atkinson Hyperlegible Next, by the Braille Institute. Both are under
          the SIL Open Font License 1.1.
        </p>
      </Topic>
      <Topic title="Sound">
        <p>Made as you play by ZzFX, by Frank Force, under the MIT licence.</p>
      </Topic>
    </>
  );
}
