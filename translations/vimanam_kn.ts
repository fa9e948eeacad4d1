<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="kn_IN" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>This page has the answers, so read it before the class comes. Each lesson’s pack has it on paper.</source>
        <translation>ಈ ಪುಟದಲ್ಲಿ ಉತ್ತರಗಳಿವೆ, ಆದ್ದರಿಂದ ಮಕ್ಕಳು ಬರುವ ಮೊದಲೇ ಓದಿ. ಪ್ರತಿ ಪಾಠದ ಮುದ್ರಿತ ಕಟ್ಟಿನಲ್ಲೂ ಇದು ಇದೆ.</translation>
    </message>
    <message>
        <source>Minutes %1 to %2: %3</source>
        <translation>ನಿಮಿಷ %1ರಿಂದ %2: %3</translation>
    </message>
    <message>
        <source>Two coins and a cowrie shell</source>
        <translation>ಎರಡು ಕಾಯಿಗಳು ಮತ್ತು ಒಂದು ಕವಡೆ</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>ಆವೃತ್ತಿ %1</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India, with two companions.</source>
        <translation>ದಕ್ಷಿಣ ಭಾರತದ ಕಾಯಿ-ಕವಡೆಗಳ ಓಟದ ಆಟ; ಜೊತೆಗೆ ಇನ್ನೆರಡು ಆಟಗಳು.</translation>
    </message>
    <message>
        <source>It is free to use and share, and it never uses the internet.</source>
        <translation>ಇದನ್ನು ಉಚಿತವಾಗಿ ಬಳಸಬಹುದು, ಹಂಚಬಹುದು. ಇದು ಎಂದಿಗೂ ಇಂಟರ್ನೆಟ್ ಬಳಸುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>ಕೃತಜ್ಞತೆಗಳು</translation>
    </message>
    <message>
        <source>The classic rules are those published by Kreedaa Kaushalya, Mysore, and the Beads rules are those published for BEAD. Amdavad and Kundalini’s Coil follow their published rules too. The pictures, sounds and words were made for this program.</source>
        <translation>ಸಾಂಪ್ರದಾಯಿಕ ನಿಯಮಗಳು ಮೈಸೂರಿನ ಕ್ರೀಡಾ ಕೌಶಲ್ಯ ಪ್ರಕಟಿಸಿದವು; ಮಣಿ ಆಟದ ನಿಯಮಗಳು BEAD ಗಾಗಿ ಪ್ರಕಟವಾದವು. ಅಮ್ದಾವಾದ್ ಮತ್ತು ಕುಂಡಲಿನಿಯ ಸುರುಳಿ ಕೂಡ ತಮ್ಮ ಪ್ರಕಟಿತ ನಿಯಮಗಳನ್ನೇ ಅನುಸರಿಸುತ್ತವೆ. ಚಿತ್ರ, ಧ್ವನಿ ಮತ್ತು ಬರಹಗಳನ್ನು ಈ ತಂತ್ರಾಂಶಕ್ಕಾಗಿಯೇ ರಚಿಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It is built with Qt %1, under the GNU Lesser General Public License, version 3; CLI11, under the three-clause BSD licence; and Boost, under the Boost Software License. On Windows it plays sound with miniaudio, under the MIT No Attribution licence. It uses the Noto fonts, under the SIL Open Font License.</source>
        <translation>ಇದನ್ನು Qt %1 (GNU Lesser General Public License, ಆವೃತ್ತಿ 3), CLI11 (ಮೂರು ಷರತ್ತುಗಳ BSD ಪರವಾನಗಿ) ಮತ್ತು Boost (Boost Software License) ಬಳಸಿ ರಚಿಸಲಾಗಿದೆ. Windows ನಲ್ಲಿ ಧ್ವನಿಗಾಗಿ miniaudio (MIT No Attribution ಪರವಾನಗಿ) ಬಳಸುತ್ತದೆ. ಇದು Noto ಅಕ್ಷರಶೈಲಿಗಳನ್ನು (SIL Open Font License) ಬಳಸುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>ಅನುವಾದಗಳು</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>ಅನುವಾದಗಳನ್ನು ಕಂಪ್ಯೂಟರ್ ಮಾದರಿಯೊಂದು ಮಾಡಿದೆ. ಆಯಾ ಮಾತೃಭಾಷೆಯವರು ಯಾರೂ ಅವನ್ನು ಪರಿಶೀಲಿಸಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>To correct one, open your language’s file from the program’s “translations” folder in the free program Qt Linguist. Change the words, choose File and then Release As, and save the result in %1. Then start Vimanam again.</source>
        <translation>ತಿದ್ದಲು, ತಂತ್ರಾಂಶದ “translations” ಫೋಲ್ಡರಿನಲ್ಲಿರುವ ನಿಮ್ಮ ಭಾಷೆಯ ಕಡತವನ್ನು Qt Linguist ಎಂಬ ಉಚಿತ ತಂತ್ರಾಂಶದಲ್ಲಿ ತೆರೆಯಿರಿ. ಪದಗಳನ್ನು ಬದಲಿಸಿ, File ನಲ್ಲಿ Release As ಆರಿಸಿ, ಅದನ್ನು %1 ಎಂಬಲ್ಲಿ ಉಳಿಸಿ. ಆಮೇಲೆ ವಿಮಾನಂ ಅನ್ನು ಮತ್ತೆ ಆರಂಭಿಸಿ.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ಪರವಾನಗಿ</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>%1 wins the game, and %2 does not.</source>
        <translation>%1 ಆಟ ಗೆಲ್ಲಿಸುತ್ತದೆ; %2 ಗೆಲ್ಲಿಸುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 opens the gate.</source>
        <translation>%1 ಬಾಗಿಲು ತೆರೆಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 sets the other side back further than %2 does.</source>
        <translation>%2 ಜೊತೆ ಹೋಲಿಸಿದರೆ, %1 ಎದುರಾಳಿಯನ್ನು ಹೆಚ್ಚು ಹಿಂದಕ್ಕೆ ತಳ್ಳುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 brings a new %5 in, and %2 does not.</source>
        <translation>%1 ಹೊಸ %5 ಒಳಗೆ ತರುತ್ತದೆ; %2 ತರುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 risks less, since %2 leaves a %5 in danger that has come further.</source>
        <translation>%1 ಕಡಿಮೆ ಅಪಾಯದ್ದು, ಏಕೆಂದರೆ %2 ಆಡಿದರೆ ಹೆಚ್ಚು ದೂರ ಬಂದಿರುವ %5 ಅಪಾಯದಲ್ಲಿ ಉಳಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 keeps more moves open: %3 of next throws would be lost, not %4.</source>
        <translation>%1 ಹೆಚ್ಚು ನಡೆಗಳಿಗೆ ದಾರಿ ಉಳಿಸುತ್ತದೆ: ಮುಂದಿನ ಗರಗಳಲ್ಲಿ %4 ಬದಲು %3 ವ್ಯರ್ಥವಾಗುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>%1 stays behind an opponent, to hunt it, but %2 gives up a target.</source>
        <translation>%1 ಆಡಿದರೆ ಎದುರಾಳಿಯ ಹಿಂದೆಯೇ ಇದ್ದು ಬೇಟೆಯಾಡಬಹುದು; %2 ಆಡಿದರೆ ಒಂದು ಬೇಟೆ ಕೈತಪ್ಪುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 holds the front %5 back, but %2 runs it towards a shut gate.</source>
        <translation>%1 ಆಡಿದರೆ ಮುಂದಿರುವ %5 ಅಲ್ಲೇ ಇರುತ್ತದೆ; %2 ಅದನ್ನು ಮುಚ್ಚಿದ ಬಾಗಿಲಿನತ್ತ ಓಡಿಸುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 takes a %5 to the finish, and %2 does not.</source>
        <translation>%1 ಆಡಿದರೆ ಒಂದು %5 ಗುರಿ ಮುಟ್ಟುತ್ತದೆ; %2 ಆಡಿದರೆ ಮುಟ್ಟುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 gains more squares than %2 does.</source>
        <translation>%2 ಜೊತೆ ಹೋಲಿಸಿದರೆ, %1 ಹೆಚ್ಚು ಮನೆ ಮುನ್ನಡೆಸುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 keeps more pieces to choose from, since %2 takes a %5 out of play.</source>
        <translation>%1 ಆಯ್ಕೆಗೆ ಹೆಚ್ಚು ಕಾಯಿಗಳನ್ನು ಉಳಿಸುತ್ತದೆ, ಏಕೆಂದರೆ %2 ಆಡಿದರೆ ಒಂದು %5 ಆಟದಿಂದ ಹೊರಹೋಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 leaves fewer pieces out in the open than %2 does.</source>
        <translation>%2 ಜೊತೆ ಹೋಲಿಸಿದರೆ, %1 ಕಡಿಮೆ ಕಾಯಿಗಳನ್ನು ರಕ್ಷಣೆಯಿಲ್ಲದೆ ಬಿಡುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>There is no simple reason. The computer sees it by looking ahead.</source>
        <translation>ಸರಳವಾದ ಕಾರಣವಿಲ್ಲ. ಮುಂದಿನ ನಡೆಗಳನ್ನು ಲೆಕ್ಕ ಹಾಕಿ ಕಂಪ್ಯೂಟರ್ ಇದನ್ನು ಕಂಡುಕೊಂಡಿದೆ.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>ನಡೆ %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>ನಡೆ %1</translation>
    </message>
    <message>
        <source>This is the only move.</source>
        <translation>ಇರುವುದು ಇದೊಂದೇ ನಡೆ.</translation>
    </message>
    <message>
        <source>Moves %1 and %2 are too close to matter.</source>
        <translation>ನಡೆ %1 ಮತ್ತು %2 ನಡುವೆ ಹೇಳುವಂಥ ವ್ಯತ್ಯಾಸವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Move %1 is best. Its chance to win is %3.</source>
        <translation>ನಡೆ %1 ಅತ್ಯುತ್ತಮ. ಅದರಿಂದ ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %3.</translation>
    </message>
    <message>
        <source>Move %1 is better than move %2.</source>
        <translation>ನಡೆ %2ಕ್ಕಿಂತ ನಡೆ %1 ಉತ್ತಮ.</translation>
    </message>
    <message>
        <source>Your chance to win is now %1. Another move would make it %2.</source>
        <translation>ಈಗ ನೀವು ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %1. ಬೇರೊಂದು ನಡೆಯಿಂದ ಅದು %2 ಆಗುತ್ತಿತ್ತು.</translation>
    </message>
    <message>
        <source>That move</source>
        <translation>ಆ ನಡೆ</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>ನಿಮ್ಮ ನಡೆ</translation>
    </message>
</context>
<context>
    <name>AmdavadRulesWords</name>
    <message>
        <source>The race</source>
        <translation>ಓಟ</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, with four tokens each.</source>
        <translation>
            <numerusform>%n ಆಟಗಾರರು ತಲಾ ನಾಲ್ಕು ಕಾಯಿಗಳಿಂದ ಸ್ಪರ್ಧಿಸುತ್ತಾರೆ.</numerusform>
            <numerusform>%n ಆಟಗಾರರು ತಲಾ ನಾಲ್ಕು ಕಾಯಿಗಳಿಂದ ಸ್ಪರ್ಧಿಸುತ್ತಾರೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens go round the outer ring, then round the inner ring the other way, and into the middle.</source>
        <translation>ಕಾಯಿಗಳು ಹೊರವಲಯವನ್ನು ಸುತ್ತಿ, ಆಮೇಲೆ ಒಳವಲಯವನ್ನು ವಿರುದ್ಧ ದಿಕ್ಕಿನಲ್ಲಿ ಸುತ್ತಿ, ನಡುಮನೆ ಸೇರುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>The first player with all four tokens in the middle wins.</source>
        <translation>ನಾಲ್ಕೂ ಕಾಯಿಗಳನ್ನು ಮೊದಲು ನಡುಮನೆಗೆ ಸೇರಿಸಿದವರು ಗೆಲ್ಲುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>ಗರ ಹಾಕುವುದು</translation>
    </message>
    <message>
        <source>Throw four shells and count the mouths that are up. None up counts 8.</source>
        <translation>ನಾಲ್ಕು ಕವಡೆ ಹಾಕಿ, ಮೇಲ್ಮುಖವಾಗಿ ಬಿದ್ದವನ್ನು ಎಣಿಸಿ. ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲದಿದ್ದರೆ 8.</translation>
    </message>
    <message>
        <source>A 4 or an 8 earns another throw, even if you could not use it.</source>
        <translation>4 ಅಥವಾ 8 ಬಿದ್ದರೆ, ಅದನ್ನು ಬಳಸಲು ಆಗದಿದ್ದರೂ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row is lost, and ends your turn.</source>
        <translation>ಸತತ ಮೂರನೇ ಬಾರಿ 4 ಅಥವಾ 8 ಬಿದ್ದರೆ ಆ ಗರ ವ್ಯರ್ಥ; ನಿಮ್ಮ ಸರದಿಯೂ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Your earlier moves stand, and any other throw starts the count again.</source>
        <translation>ನಿಮ್ಮ ಹಿಂದಿನ ನಡೆಗಳು ಹಾಗೆಯೇ ಉಳಿಯುತ್ತವೆ. ಬೇರೆ ಯಾವ ಗರ ಬಿದ್ದರೂ ಎಣಿಕೆ ಹೊಸದಾಗಿ ಶುರುವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>ಕಾಯಿ ನಡೆಸುವುದು</translation>
    </message>
    <message>
        <source>Your tokens start on the square in your colour, and move on any throw.</source>
        <translation>ನಿಮ್ಮ ಕಾಯಿಗಳು ನಿಮ್ಮ ಬಣ್ಣದ ಮನೆಯಿಂದ ಹೊರಡುತ್ತವೆ. ಯಾವ ಗರಕ್ಕೂ ಅವನ್ನು ನಡೆಸಬಹುದು.</translation>
    </message>
    <message>
        <source>One token moves the whole throw. It may jump over any token, and share a square with your own.</source>
        <translation>ಪೂರ್ತಿ ಗರವನ್ನು ಒಂದೇ ಕಾಯಿ ನಡೆಯುತ್ತದೆ. ಅದು ಯಾವ ಕಾಯಿಯನ್ನಾದರೂ ದಾಟಬಹುದು; ನಿಮ್ಮದೇ ಕಾಯಿ ಇರುವ ಮನೆಯಲ್ಲಿ ನಿಲ್ಲಬಹುದು.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>ನಡೆಸಲು ಸಾಧ್ಯವಿದ್ದರೆ ನಡೆಸಲೇಬೇಕು. ಸಾಧ್ಯವಿಲ್ಲದಿದ್ದರೆ ಪಾಸ್.</translation>
    </message>
    <message>
        <source>Killing</source>
        <translation>ಹೊಡೆಯುವುದು</translation>
    </message>
    <message>
        <source>Land on another player’s lone token to kill it. It goes back to its start, and you throw again.</source>
        <translation>ಬೇರೆಯವರ ಒಂಟಿ ಕಾಯಿ ಇರುವ ಮನೆಗೆ ಬಂದು ನಿಂತು ಅದನ್ನು ಹೊಡೆಯಿರಿ. ಅದು ತನ್ನ ಆರಂಭದ ಮನೆಗೆ ಮರಳುತ್ತದೆ; ನೀವು ಮತ್ತೆ ಗರ ಹಾಕುತ್ತೀರಿ.</translation>
    </message>
    <message>
        <source>Two or more tokens of one side on a square cannot be killed.</source>
        <translation>ಒಂದೇ ಮನೆಯಲ್ಲಿ ಒಂದೇ ಪಕ್ಷದ ಎರಡು ಅಥವಾ ಹೆಚ್ಚು ಕಾಯಿಗಳಿದ್ದರೆ ಅವನ್ನು ಹೊಡೆಯಲಾಗದು.</translation>
    </message>
    <message>
        <source>Other tokens may land beside them.</source>
        <translation>ಬೇರೆ ಕಾಯಿಗಳು ಅದೇ ಮನೆಯಲ್ಲಿ ಅವುಗಳ ಪಕ್ಕ ನಿಲ್ಲಬಹುದು.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe, and so is the whole inner ring.</source>
        <translation>ಹೂವಿರುವ ಮನೆಗಳು (ಕಟ್ಟೆಗಳು) ಸುರಕ್ಷಿತ. ಇಡೀ ಒಳವಲಯವೂ ಸುರಕ್ಷಿತ.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe. Only the gate protects the inner ring.</source>
        <translation>ಹೂವಿರುವ ಮನೆಗಳು (ಕಟ್ಟೆಗಳು) ಸುರಕ್ಷಿತ. ಒಳವಲಯಕ್ಕೆ ಇರುವುದು ಬಾಗಿಲಿನ ರಕ್ಷಣೆ ಮಾತ್ರ.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>ಬಾಗಿಲು</translation>
    </message>
    <message>
        <source>Your tokens cannot enter the inner ring until a kill opens your gate.</source>
        <translation>ನೀವು ಒಂದು ಕಾಯಿ ಹೊಡೆದು ಬಾಗಿಲು ತೆರೆಯುವವರೆಗೆ ನಿಮ್ಮ ಕಾಯಿಗಳು ಒಳವಲಯಕ್ಕೆ ಹೋಗುವಂತಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>If a kill leaves all four of your tokens on your start, your gate shuts again.</source>
        <translation>ಹೊಡೆತ ತಿಂದ ಮೇಲೆ ನಿಮ್ಮ ನಾಲ್ಕೂ ಕಾಯಿಗಳು ಆರಂಭದ ಮನೆಯಲ್ಲಿದ್ದರೆ, ನಿಮ್ಮ ಬಾಗಿಲು ಮತ್ತೆ ಮುಚ್ಚುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>At a shut gate, a token waits.</source>
        <translation>ಬಾಗಿಲು ಮುಚ್ಚಿದ್ದರೆ ಕಾಯಿ ಕಾಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>If every gate is shut and the sides have passed each other, every gate opens.</source>
        <translation>ಎಲ್ಲ ಬಾಗಿಲುಗಳೂ ಮುಚ್ಚಿದ್ದು, ಪಕ್ಷಗಳು ಒಂದನ್ನೊಂದು ದಾಟಿ ಹೋಗಿದ್ದರೆ, ಎಲ್ಲ ಬಾಗಿಲುಗಳೂ ತೆರೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>At a shut gate, a token goes round again.</source>
        <translation>ಬಾಗಿಲು ಮುಚ್ಚಿದ್ದರೆ ಕಾಯಿ ಮತ್ತೊಮ್ಮೆ ಸುತ್ತುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Reaching the middle</source>
        <translation>ನಡುಮನೆ ಸೇರುವುದು</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>ಕಾಯಿ ನಡುಮನೆ ಸೇರಲು ನಿಖರವಾದ ಗರ ಬೇಕು.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n ಮನೆ ನಡೆಸಿ.</numerusform>
            <numerusform>%n ಮನೆ ನಡೆಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The published rules give no board. Ours is reconstructed from Chowka Bhara, of which Amdavad is the Gujarati form.</source>
        <translation>ಪ್ರಕಟಿತ ನಿಯಮಗಳಲ್ಲಿ ಹಾಸಿನ ವಿವರವಿಲ್ಲ. ನಮ್ಮ ಹಾಸನ್ನು ಚೌಕಾಬಾರದ ಆಧಾರದಿಂದ ರೂಪಿಸಿದ್ದೇವೆ; ಅಮ್ದಾವಾದ್ ಅದರ ಗುಜರಾತಿ ರೂಪ.</translation>
    </message>
</context>
<context>
    <name>AmdavadWords</name>
    <message>
        <source>Amdavad</source>
        <translation>ಅಮ್ದಾವಾದ್</translation>
    </message>
    <message>
        <source>Two to four players race to the middle square.</source>
        <translation>ಇಬ್ಬರಿಂದ ನಾಲ್ವರು ಆಟಗಾರರು ನಡುಮನೆ ಸೇರಲು ಸ್ಪರ್ಧಿಸುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>ಆಟಗಾರರ ಸಂಖ್ಯೆ</translation>
    </message>
    <message>
        <source>At a shut gate, a token</source>
        <translation>ಬಾಗಿಲು ಮುಚ್ಚಿದ್ದರೆ ಕಾಯಿ</translation>
    </message>
    <message>
        <source>Goes round again</source>
        <translation>ಮತ್ತೆ ಸುತ್ತುತ್ತದೆ</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>ಕಾಯುತ್ತದೆ</translation>
    </message>
    <message>
        <source>The inner ring is</source>
        <translation>ಒಳವಲಯ</translation>
    </message>
    <message>
        <source>Open to kills</source>
        <translation>ಸುರಕ್ಷಿತವಲ್ಲ</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>ಸುರಕ್ಷಿತ</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100ರಲ್ಲಿ ಎಷ್ಟು ಬಾರಿ ಕವಡೆ ಮೇಲ್ಮುಖ</translation>
    </message>
    <message>
        <source>token</source>
        <translation>ಕಾಯಿ</translation>
    </message>
    <message>
        <source>Kill and throw again</source>
        <translation>ಹೊಡೆದು ಮತ್ತೆ ಗರ ಹಾಕಿ</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>ಹೊಡೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Reach the middle</source>
        <translation>ನಡುಮನೆ ಸೇರಿ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>ಹಣ್ಣು</translation>
    </message>
    <message>
        <source>Reaches the middle.</source>
        <translation>ನಡುಮನೆ ಸೇರಿತು.</translation>
    </message>
    <message>
        <source>Go round again</source>
        <translation>ಮತ್ತೊಮ್ಮೆ ಸುತ್ತಿ</translation>
    </message>
    <message>
        <source>Go round</source>
        <translation>ಸುತ್ತಿ</translation>
    </message>
    <message>
        <source>Goes round again.</source>
        <translation>ಮತ್ತೊಮ್ಮೆ ಸುತ್ತುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>ಬಾಗಿಲು ದಾಟಿ</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ಬಾಗಿಲು</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>ಬಾಗಿಲು ದಾಟಿತು.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>ಕಟ್ಟೆಗೆ ನಡೆಸಿ</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>ಕಟ್ಟೆಗೆ</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>ಕಟ್ಟೆ ಸೇರಿತು.</translation>
    </message>
    <message>
        <source>Make a safe pair</source>
        <translation>ಸುರಕ್ಷಿತ ಜೋಡಿ ಮಾಡಿ</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>ಜೋಡಿ</translation>
    </message>
    <message>
        <source>Makes a safe pair.</source>
        <translation>ಸುರಕ್ಷಿತ ಜೋಡಿಯಾಯಿತು.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>ಕಟ್ಟೆ ಬಿಟ್ಟು ಹೊರಡಿ</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>ಕಟ್ಟೆ ಬಿಡಿ</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>ಮುಂದೆ ನಡೆಯಿತು.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>ಮುನ್ನಡೆಸಿ</translation>
    </message>
    <message>
        <source>That token has finished its race.</source>
        <translation>ಆ ಕಾಯಿ ತನ್ನ ಓಟ ಮುಗಿಸಿದೆ.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>ಬಾಗಿಲು ಮುಚ್ಚಿದೆ.</translation>
    </message>
    <message>
        <source>The gate is shut. Kill a token to open it.</source>
        <translation>ಬಾಗಿಲು ಮುಚ್ಚಿದೆ. ತೆರೆಯಲು ಒಂದು ಕಾಯಿ ಹೊಡೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>ಗರ ತುಂಬಾ ದೊಡ್ಡದು.</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>ಕಾಯಿ ನಡುಮನೆ ಸೇರಲು ನಿಖರವಾದ ಗರ ಬೇಕು.</translation>
    </message>
    <message>
        <source>It is the third 4 or 8.</source>
        <translation>ಇದು ಮೂರನೇ ಬಾರಿಯ 4 ಅಥವಾ 8.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row ends the turn.</source>
        <translation>ಸತತ ಮೂರನೇ ಬಾರಿ 4 ಅಥವಾ 8 ಬಿದ್ದರೆ ಸರದಿ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This throw does not take the token to that square.</source>
        <translation>ಈ ಗರದಿಂದ ಕಾಯಿ ಆ ಮನೆಗೆ ಹೋಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>%1 ಪಕ್ಷದ ಬಾಗಿಲು ಈಗ ತೆರೆದಿದೆ.</translation>
    </message>
    <message>
        <source>%1 is all back at the start, so that gate shuts again.</source>
        <translation>%1 ಪಕ್ಷದ ಎಲ್ಲ ಕಾಯಿಗಳೂ ಆರಂಭಕ್ಕೆ ಮರಳಿವೆ, ಹಾಗಾಗಿ ಅವರ ಬಾಗಿಲು ಮತ್ತೆ ಮುಚ್ಚುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no kill, so every gate opens.</source>
        <translation>ಪಕ್ಷಗಳು ಹೊಡೆಯದೆಯೇ ಒಂದನ್ನೊಂದು ದಾಟಿವೆ, ಹಾಗಾಗಿ ಎಲ್ಲ ಬಾಗಿಲುಗಳೂ ತೆರೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 ಬಿದ್ದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>A kill earns another throw.</source>
        <translation>ಹೊಡೆದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message numerus="yes">
        <source>Kills %n token(s) of %1!</source>
        <translation>
            <numerusform>%1 ಪಕ್ಷದ %n ಕಾಯಿಗೆ ಹೊಡೆತ!</numerusform>
            <numerusform>%1 ಪಕ್ಷದ %n ಕಾಯಿಗಳಿಗೆ ಹೊಡೆತ!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a token %n square(s).</source>
        <translation>
            <numerusform>%1, ಒಂದು ಕಾಯಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
            <numerusform>%1, ಒಂದು ಕಾಯಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a token on the board, or a button below.</source>
        <translation>ಹಾಸಿನ ಮೇಲಿನ ಕಾಯಿಯನ್ನು ಅಥವಾ ಕೆಳಗಿನ ಬಟನ್ ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>That token belongs to %1.</source>
        <translation>ಆ ಕಾಯಿ %1 ಪಕ್ಷದ್ದು.</translation>
    </message>
    <message>
        <source>%1 can never kill a token now, and so cannot win.</source>
        <translation>%1 ಇನ್ನು ಯಾವ ಕಾಯಿಯನ್ನೂ ಹೊಡೆಯಲಾಗದು, ಹಾಗಾಗಿ ಗೆಲ್ಲಲಾಗದು.</translation>
    </message>
    <message>
        <source>Careful! A third 4 or 8 in a row ends the turn.</source>
        <translation>ಎಚ್ಚರ! ಸತತ ಮೂರನೇ ಬಾರಿ 4 ಅಥವಾ 8 ಬಿದ್ದರೆ ಸರದಿ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>%1 kills a token, and %2 does not.</source>
        <translation>%1 ಒಂದು ಕಾಯಿ ಹೊಡೆಯುತ್ತದೆ; %2 ಹೊಡೆಯುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a kill is %3, not %4.</source>
        <translation>%1 ಹೆಚ್ಚು ಸುರಕ್ಷಿತ: ಹೊಡೆತ ತಿನ್ನುವ ಅಪಾಯ %4 ಬದಲು %3.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would kill a token, not %4.</source>
        <translation>%1 ಎದುರಾಳಿಗೆ ಹೆಚ್ಚು ಅಪಾಯ ಒಡ್ಡುತ್ತದೆ: ಮುಂದಿನ ಗರಗಳಲ್ಲಿ %4 ಬದಲು %3 ಕಾಯಿ ಹೊಡೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Tokens in the middle</source>
        <translation>ನಡುಮನೆ ಸೇರಿದ ಕಾಯಿಗಳು</translation>
    </message>
    <message>
        <source>Tokens killed</source>
        <translation>ಹೊಡೆದ ಕಾಯಿಗಳು</translation>
    </message>
</context>
<context>
    <name>CardBox</name>
    <message numerus="yes">
        <source>There is room for %n card(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>ನಿಮ್ಮದೇ %n ಕಾರ್ಡುಗಳಿಗೆ ಮಾತ್ರ ಜಾಗವಿದೆ. ಮೊದಲು ಒಂದನ್ನು ಅಳಿಸಿ.</numerusform>
            <numerusform>ನಿಮ್ಮದೇ %n ಕಾರ್ಡುಗಳಿಗೆ ಮಾತ್ರ ಜಾಗವಿದೆ. ಮೊದಲು ಒಂದನ್ನು ಅಳಿಸಿ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardDialogForm</name>
    <message>
        <source>Your card</source>
        <translation>ನಿಮ್ಮ ಕಾರ್ಡು</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>ಪ್ರಶ್ನೆ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>ಉತ್ತರ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>ಬಗೆ</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>ಸೆಕೆಂಡುಗಳು</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ಉಳಿಸಿ</translation>
    </message>
</context>
<context>
    <name>CardsDialogForm</name>
    <message>
        <source>The cards</source>
        <translation>ಕಾರ್ಡುಗಳು</translation>
    </message>
    <message>
        <source>Only ticked cards are dealt. Click a card to read it, with its answer.</source>
        <translation>ಗುರುತು ಹಾಕಿದ ಕಾರ್ಡುಗಳನ್ನು ಮಾತ್ರ ಹಂಚಲಾಗುತ್ತದೆ. ಕಾರ್ಡನ್ನು ಉತ್ತರ ಸಹಿತ ಓದಲು ಅದನ್ನು ಕ್ಲಿಕ್ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>ಕಾರ್ಡು ಬರೆಯಿರಿ…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>ಬದಲಿಸಿ…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>ಅಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ಕಡತ ತೆರೆಯಿರಿ…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ಕಡತವಾಗಿ ಉಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>ಆಯಿತು</translation>
    </message>
</context>
<context>
    <name>ChallengeDialogForm</name>
    <message>
        <source>The time left</source>
        <translation>ಉಳಿದ ಸಮಯ</translation>
    </message>
    <message>
        <source>Wrong throw</source>
        <translation>ತಪ್ಪು ಗರ</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>ಬೇರೆ ಕಾರ್ಡು</translation>
    </message>
    <message>
        <source>No more cards</source>
        <translation>ಕಾರ್ಡುಗಳು ಸಾಕು</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>ಉತ್ತರ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>ಆಗಲಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>ಆಯಿತು</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Mouth up</source>
        <translation>ಮೇಲ್ಮುಖ</translation>
    </message>
    <message>
        <source>Mouth down</source>
        <translation>ಕೆಳಮುಖ</translation>
    </message>
    <message>
        <source>Last throw</source>
        <translation>ಕೊನೆಯ ಗರ</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Fair shells</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳು</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln real throw(s)</source>
        <translation>
            <numerusform>%1: %Ln ನಿಜವಾದ ಗರ</numerusform>
            <numerusform>%1: %Ln ನಿಜವಾದ ಗರಗಳು</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand(s) up</source>
        <translation>
            <numerusform>%Ln ಎತ್ತಿದ ಕೈ</numerusform>
            <numerusform>%Ln ಎತ್ತಿದ ಕೈಗಳು</numerusform>
        </translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>ನಮ್ಮ ತರಗತಿ</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 ತರಗತಿಗಳು</translation>
    </message>
    <message numerus="yes">
        <source>The computer: %Ln pretend throw(s)</source>
        <translation>
            <numerusform>ಕಂಪ್ಯೂಟರ್: %Ln ಅಣಕು ಗರ</numerusform>
            <numerusform>ಕಂಪ್ಯೂಟರ್: %Ln ಅಣಕು ಗರಗಳು</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ClassesDialogForm</name>
    <message>
        <source>This class</source>
        <translation>ಈ ತರಗತಿ</translation>
    </message>
    <message>
        <source>Everything is saved as you type. Starting the next class keeps this one.</source>
        <translation>ನೀವು ಟೈಪ್ ಮಾಡಿದಂತೆಯೇ ಎಲ್ಲವೂ ಉಳಿಯುತ್ತದೆ. ಮುಂದಿನ ತರಗತಿ ಆರಂಭಿಸಿದರೂ ಇದು ಇರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>ಹೆಸರು</translation>
    </message>
    <message>
        <source>For example, Class 7B</source>
        <translation>ಉದಾಹರಣೆಗೆ, ತರಗತಿ 7ಬಿ</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ಜೋಡಿಗಳು</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>ಮಕ್ಕಳು</translation>
    </message>
    <message>
        <source>Type or paste their names, with commas between.</source>
        <translation>ನಡುವೆ ಅಲ್ಪವಿರಾಮ ಹಾಕಿ ಅವರ ಹೆಸರುಗಳನ್ನು ಟೈಪ್ ಮಾಡಿ ಅಥವಾ ಅಂಟಿಸಿ.</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>ಕವಡೆಗಳು</translation>
    </message>
    <message>
        <source>Throws for each group</source>
        <translation>ಪ್ರತಿ ಗುಂಪಿನ ಗರಗಳು</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>ಇತರ ತರಗತಿಗಳು</translation>
    </message>
    <message>
        <source>Open that class</source>
        <translation>ಆ ತರಗತಿ ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>ಅಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Start the next class</source>
        <translation>ಮುಂದಿನ ತರಗತಿ ಆರಂಭಿಸಿ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>ಆಯಿತು</translation>
    </message>
</context>
<context>
    <name>ClassroomPageForm</name>
    <message>
        <source>Classroom</source>
        <translation>ತರಗತಿ</translation>
    </message>
    <message>
        <source>Our game</source>
        <translation>ನಮ್ಮ ಆಟ</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>ಸ್ಥಿತಿಗಳು</translation>
    </message>
    <message>
        <source>Cards…</source>
        <translation>ಕಾರ್ಡುಗಳು…</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>ಮುಖಪುಟ</translation>
    </message>
</context>
<context>
    <name>CoilRulesWords</name>
    <message>
        <source>The race</source>
        <translation>ಓಟ</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, each with six animals and a lion.</source>
        <translation>
            <numerusform>%n ಆಟಗಾರರು ತಲಾ ಆರು ಪ್ರಾಣಿ ಮತ್ತು ಒಂದು ಸಿಂಹದೊಂದಿಗೆ ಸ್ಪರ್ಧಿಸುತ್ತಾರೆ.</numerusform>
            <numerusform>%n ಆಟಗಾರರು ತಲಾ ಆರು ಪ್ರಾಣಿ ಮತ್ತು ಒಂದು ಸಿಂಹದೊಂದಿಗೆ ಸ್ಪರ್ಧಿಸುತ್ತಾರೆ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An animal goes in along the serpent’s %n square(s) to the head, and then back out.</source>
        <translation>
            <numerusform>ಪ್ರಾಣಿಯು ಸರ್ಪದ %n ಮನೆಗಳ ಮೂಲಕ ತಲೆಯವರೆಗೆ ಹೋಗಿ, ಆಮೇಲೆ ಮರಳಿ ಹೊರಬರುತ್ತದೆ.</numerusform>
            <numerusform>ಪ್ರಾಣಿಯು ಸರ್ಪದ %n ಮನೆಗಳ ಮೂಲಕ ತಲೆಯವರೆಗೆ ಹೋಗಿ, ಆಮೇಲೆ ಮರಳಿ ಹೊರಬರುತ್ತದೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player with most points when the sun sets wins.</source>
        <translation>ಸೂರ್ಯ ಮುಳುಗಿದಾಗ ಅತಿ ಹೆಚ್ಚು ಅಂಕ ಇರುವವರು ಗೆಲ್ಲುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>ಗರ ಹಾಕುವುದು</translation>
    </message>
    <message numerus="yes">
        <source>Throw %n pyramid(s) and count the white tips that point up.</source>
        <translation>
            <numerusform>%n ಪಿರಮಿಡ್ ಹಾಕಿ, ಮೇಲಕ್ಕಿರುವ ಬಿಳಿ ತುದಿಗಳನ್ನು ಎಣಿಸಿ.</numerusform>
            <numerusform>%n ಪಿರಮಿಡ್ ಹಾಕಿ, ಮೇಲಕ್ಕಿರುವ ಬಿಳಿ ತುದಿಗಳನ್ನು ಎಣಿಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first player always starts, and nothing earns another throw.</source>
        <translation>ಯಾವಾಗಲೂ ಮೊದಲ ಆಟಗಾರರೇ ಆರಂಭಿಸುತ್ತಾರೆ. ಯಾವುದಕ್ಕೂ ಇನ್ನೊಂದು ಗರ ಸಿಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Moving an animal</source>
        <translation>ಪ್ರಾಣಿಯನ್ನು ನಡೆಸುವುದು</translation>
    </message>
    <message>
        <source>On 1 or more, one animal moves the whole throw. It may jump over any piece.</source>
        <translation>1 ಅಥವಾ ಹೆಚ್ಚು ಬಿದ್ದರೆ, ಪೂರ್ತಿ ಗರವನ್ನು ಒಂದೇ ಪ್ರಾಣಿ ನಡೆಯುತ್ತದೆ. ಅದು ಯಾವ ಕಾಯಿಯನ್ನಾದರೂ ದಾಟಬಹುದು.</translation>
    </message>
    <message>
        <source>It needs an exact throw to land on the head, and another to get out.</source>
        <translation>ತಲೆಯ ಮೇಲೆ ನಿಲ್ಲಲು ನಿಖರವಾದ ಗರ ಬೇಕು; ಹೊರಬರಲೂ ನಿಖರವಾದ ಗರ ಬೇಕು.</translation>
    </message>
    <message>
        <source>It may join your animals or the sun, but no other piece. The head has room for one piece of each player, lions included.</source>
        <translation>ಅದು ನಿಮ್ಮ ಪ್ರಾಣಿಗಳ ಅಥವಾ ಸೂರ್ಯನ ಜೊತೆ ನಿಲ್ಲಬಹುದು; ಬೇರೆ ಯಾವ ಕಾಯಿಯ ಜೊತೆಗೂ ಅಲ್ಲ. ತಲೆಯ ಮೇಲೆ, ಸಿಂಹವೂ ಸೇರಿ, ಪ್ರತಿ ಆಟಗಾರರ ಒಂದು ಕಾಯಿಗೆ ಜಾಗವಿದೆ.</translation>
    </message>
    <message>
        <source>If an animal can move, it must. If none can, you pass.</source>
        <translation>ಯಾವುದಾದರೂ ಪ್ರಾಣಿಯನ್ನು ನಡೆಸಲು ಸಾಧ್ಯವಿದ್ದರೆ ನಡೆಸಲೇಬೇಕು. ಸಾಧ್ಯವಿಲ್ಲದಿದ್ದರೆ ಪಾಸ್.</translation>
    </message>
    <message>
        <source>The lion</source>
        <translation>ಸಿಂಹ</translation>
    </message>
    <message>
        <source>Your lion starts on the head. On 0 you may move it 1 to 6 squares either way, or pass.</source>
        <translation>ನಿಮ್ಮ ಸಿಂಹ ಆರಂಭದಲ್ಲಿ ತಲೆಯ ಮೇಲಿರುತ್ತದೆ. 0 ಬಿದ್ದರೆ ಅದನ್ನು ಯಾವ ದಿಕ್ಕಿಗಾದರೂ 1ರಿಂದ 6 ಮನೆ ನಡೆಸಬಹುದು, ಅಥವಾ ಪಾಸ್ ಮಾಡಬಹುದು.</translation>
    </message>
    <message>
        <source>It takes another player’s lone animal by landing on it, but never on the head.</source>
        <translation>ಬೇರೆಯವರ ಒಂಟಿ ಪ್ರಾಣಿ ಇರುವ ಮನೆಗೆ ಬಂದು ನಿಂತು ಸಿಂಹ ಅದನ್ನು ಹಿಡಿಯುತ್ತದೆ; ಆದರೆ ತಲೆಯ ಮೇಲೆ ಎಂದಿಗೂ ಹಿಡಿಯುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>It may not land on the sun, a lion, your own animals or a herd of two or more.</source>
        <translation>ಸೂರ್ಯ, ಸಿಂಹ, ನಿಮ್ಮದೇ ಪ್ರಾಣಿಗಳು ಅಥವಾ ಎರಡು ಇಲ್ಲವೇ ಹೆಚ್ಚು ಪ್ರಾಣಿಗಳ ಹಿಂಡು ಇರುವ ಮನೆಯಲ್ಲಿ ಅದು ನಿಲ್ಲುವಂತಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>It may go back to the head if no lion, no sun and none of your animals is there.</source>
        <translation>ತಲೆಯ ಮೇಲೆ ಸಿಂಹ, ಸೂರ್ಯ ಅಥವಾ ನಿಮ್ಮ ಪ್ರಾಣಿ ಯಾವುದೂ ಇಲ್ಲದಿದ್ದರೆ ಅದು ಅಲ್ಲಿಗೆ ಮರಳಬಹುದು.</translation>
    </message>
    <message>
        <source>While the sun stands on a lion, another player’s animal can take that lion.</source>
        <translation>ಸಿಂಹದ ಮೇಲೆ ಸೂರ್ಯ ಇರುವಾಗ, ಬೇರೆಯವರ ಪ್ರಾಣಿ ಆ ಸಿಂಹವನ್ನು ಹಿಡಿಯಬಹುದು.</translation>
    </message>
    <message>
        <source>On the head, it takes every other player’s lion at once.</source>
        <translation>ತಲೆಯ ಮೇಲಾದರೆ, ಅಲ್ಲಿರುವ ಉಳಿದೆಲ್ಲ ಆಟಗಾರರ ಸಿಂಹಗಳನ್ನೂ ಅದು ಒಟ್ಟಿಗೆ ಹಿಡಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The sun moves one step after every second round.</source>
        <translation>ಪ್ರತಿ ಎರಡು ಸುತ್ತುಗಳ ನಂತರ ಸೂರ್ಯ ಒಂದು ಹೆಜ್ಜೆ ನಡೆಯುತ್ತಾನೆ.</translation>
    </message>
    <message>
        <source>The sun moves one step after every round.</source>
        <translation>ಪ್ರತಿ ಸುತ್ತಿನ ನಂತರ ಸೂರ್ಯ ಒಂದು ಹೆಜ್ಜೆ ನಡೆಯುತ್ತಾನೆ.</translation>
    </message>
    <message>
        <source>The sun moves one step after every turn.</source>
        <translation>ಪ್ರತಿ ಸರದಿಯ ನಂತರ ಸೂರ್ಯ ಒಂದು ಹೆಜ್ಜೆ ನಡೆಯುತ್ತಾನೆ.</translation>
    </message>
    <message>
        <source>The sun and the score</source>
        <translation>ಸೂರ್ಯ ಮತ್ತು ಅಂಕಗಳು</translation>
    </message>
    <message>
        <source>It walks to the head and back. When it leaves the serpent, the game ends.</source>
        <translation>ಸೂರ್ಯ ತಲೆಯವರೆಗೆ ಹೋಗಿ ಮರಳುತ್ತಾನೆ. ಅವನು ಸರ್ಪದಿಂದ ಹೊರಬಂದಾಗ ಆಟ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Score 1 for each animal out, 1 for each animal you took and 3 for each lion you took. Lose 1 for each animal still at home, so everyone starts on −6.</source>
        <translation>ಹೊರಬಂದ ಪ್ರತಿ ಪ್ರಾಣಿಗೆ 1, ನೀವು ಹಿಡಿದ ಪ್ರತಿ ಪ್ರಾಣಿಗೆ 1, ಹಿಡಿದ ಪ್ರತಿ ಸಿಂಹಕ್ಕೆ 3 ಅಂಕ. ಇನ್ನೂ ಗೂಡಿನಲ್ಲಿರುವ ಪ್ರತಿ ಪ್ರಾಣಿಗೆ 1 ಅಂಕ ಕಳೆಯುತ್ತದೆ, ಹಾಗಾಗಿ ಎಲ್ಲರೂ −6ರಿಂದ ಆರಂಭಿಸುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Players with equal points share the win.</source>
        <translation>ಸಮಾನ ಅಂಕ ಇರುವವರು ಗೆಲುವನ್ನು ಹಂಚಿಕೊಳ್ಳುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Move your lion, or pass.</source>
        <translation>ನಿಮ್ಮ ಸಿಂಹವನ್ನು ನಡೆಸಿ, ಅಥವಾ ಪಾಸ್ ಮಾಡಿ.</translation>
    </message>
    <message numerus="yes">
        <source>Move an animal %n square(s).</source>
        <translation>
            <numerusform>ಒಂದು ಪ್ರಾಣಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
            <numerusform>ಒಂದು ಪ್ರಾಣಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was invented in 2019 for a fictional world, on the board of the ancient Egyptian game Mehen. Its author gives the serpent 60 to 100 squares. Shorter serpents are our own idea.</source>
        <translation>ಪ್ರಾಚೀನ ಈಜಿಪ್ಟಿನ ಮೆಹೆನ್ ಆಟದ ಹಾಸನ್ನು ಬಳಸಿ, ಒಂದು ಕಾಲ್ಪನಿಕ ಲೋಕಕ್ಕಾಗಿ 2019ರಲ್ಲಿ ಈ ಆಟವನ್ನು ರಚಿಸಲಾಯಿತು. ರಚಿಸಿದವರು ಸರ್ಪಕ್ಕೆ 60ರಿಂದ 100 ಮನೆಗಳನ್ನು ಕೊಟ್ಟಿದ್ದಾರೆ. ಗಿಡ್ಡ ಸರ್ಪಗಳು ನಮ್ಮದೇ ಕಲ್ಪನೆ.</translation>
    </message>
    <message>
        <source>Move the lion</source>
        <translation>ಸಿಂಹವನ್ನು ನಡೆಸಿ</translation>
    </message>
</context>
<context>
    <name>CoilWords</name>
    <message>
        <source>Kundalini’s Coil</source>
        <translation>ಕುಂಡಲಿನಿಯ ಸುರುಳಿ</translation>
    </message>
    <message>
        <source>Coil Race</source>
        <translation>ಸುರುಳಿ ಓಟ</translation>
    </message>
    <message>
        <source>Race animals to the head and back. Start here.</source>
        <translation>ಪ್ರಾಣಿಗಳನ್ನು ತಲೆಯವರೆಗೆ ಓಡಿಸಿ ಮರಳಿ ತನ್ನಿ. ಇಲ್ಲಿಂದ ಆರಂಭಿಸಿ.</translation>
    </message>
    <message>
        <source>Short Coil</source>
        <translation>ಗಿಡ್ಡ ಸುರುಳಿ</translation>
    </message>
    <message>
        <source>A lion hunt. Few animals have time to get out.</source>
        <translation>ಸಿಂಹದ ಬೇಟೆ. ಕೆಲವೇ ಪ್ರಾಣಿಗಳಿಗೆ ಹೊರಬರಲು ಸಮಯ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Long Coil</source>
        <translation>ಉದ್ದ ಸುರುಳಿ</translation>
    </message>
    <message>
        <source>A long serpent and a fast sun, as it was invented.</source>
        <translation>ಮೂಲ ಆಟದಂತೆ ಉದ್ದ ಸರ್ಪ ಮತ್ತು ವೇಗದ ಸೂರ್ಯ.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>ಆಟಗಾರರ ಸಂಖ್ಯೆ</translation>
    </message>
    <message>
        <source>Squares on the serpent (up to 50 with a slow sun)</source>
        <translation>ಸರ್ಪದ ಮನೆಗಳು (ನಿಧಾನ ಸೂರ್ಯನಿದ್ದರೆ 50ರವರೆಗೆ)</translation>
    </message>
    <message>
        <source>Pyramid dice</source>
        <translation>ಪಿರಮಿಡ್ ದಾಳಗಳು</translation>
    </message>
    <message>
        <source>The sun moves</source>
        <translation>ಸೂರ್ಯ ನಡೆಯುವುದು</translation>
    </message>
    <message>
        <source>After every turn</source>
        <translation>ಪ್ರತಿ ಸರದಿಯ ನಂತರ</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>ಪ್ರತಿ ಸುತ್ತಿನ ನಂತರ</translation>
    </message>
    <message>
        <source>Slowly, every second round</source>
        <translation>ನಿಧಾನ, ಎರಡು ಸುತ್ತಿಗೊಮ್ಮೆ</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>ಸಿಂಹ</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>ನೀರಾನೆ</translation>
    </message>
    <message>
        <source>boar</source>
        <translation>ಕಾಡುಹಂದಿ</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>ಕುದುರೆ</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>ನಾಯಿ</translation>
    </message>
    <message>
        <source>turkey</source>
        <translation>ಟರ್ಕಿಕೋಳಿ</translation>
    </message>
    <message>
        <source>rat</source>
        <translation>ಇಲಿ</translation>
    </message>
    <message>
        <source>Leave the lion where it is</source>
        <translation>ಸಿಂಹ ಇದ್ದಲ್ಲೇ ಇರಲಿ</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>ಪಾಸ್</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>ಪಾಸ್.</translation>
    </message>
    <message>
        <source>Take with the %2 on square %3</source>
        <translation>%2 ಮನೆ %3ರಲ್ಲಿ ಬೇಟೆ ಹಿಡಿಯಲಿ</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>ಹಿಡಿಯಿರಿ</translation>
    </message>
    <message>
        <source>The %2 takes its prey!</source>
        <translation>%2 ಬೇಟೆ ಹಿಡಿಯಿತು!</translation>
    </message>
    <message>
        <source>Bring the %2 out for a point</source>
        <translation>%2 ಹೊರಬರಲಿ: ಒಂದು ಅಂಕ</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>ಹೊರಗೆ</translation>
    </message>
    <message>
        <source>The %2 is out.</source>
        <translation>%2 ಹೊರಬಂತು.</translation>
    </message>
    <message>
        <source>Start the %2 on square %3</source>
        <translation>%2 ಮನೆ %3ರಿಂದ ಓಟ ಆರಂಭಿಸಲಿ</translation>
    </message>
    <message>
        <source>The %2 starts.</source>
        <translation>%2 ಹೊರಟಿತು.</translation>
    </message>
    <message>
        <source>Move the %2 to the head</source>
        <translation>%2 ತಲೆಗೆ ಹೋಗಲಿ</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>ತಲೆ</translation>
    </message>
    <message>
        <source>The %2 reaches the head.</source>
        <translation>%2 ತಲೆಯನ್ನು ತಲುಪಿತು.</translation>
    </message>
    <message>
        <source>Move the %2 back to square %3</source>
        <translation>%2 ಮನೆ %3ಕ್ಕೆ ಮರಳಲಿ</translation>
    </message>
    <message>
        <source>To %3</source>
        <translation>%3ಕ್ಕೆ</translation>
    </message>
    <message>
        <source>The %2 prowls to %3.</source>
        <translation>%2 ಹೊಂಚು ಹಾಕುತ್ತಾ %3ಕ್ಕೆ ಹೋಯಿತು.</translation>
    </message>
    <message>
        <source>The %2 comes back to %3.</source>
        <translation>%2 %3ಕ್ಕೆ ಮರಳಿತು.</translation>
    </message>
    <message>
        <source>Join the %2 to a safe herd</source>
        <translation>%2 ಸುರಕ್ಷಿತ ಹಿಂಡು ಸೇರಲಿ</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>ಹಿಂಡು</translation>
    </message>
    <message>
        <source>The %2 joins a herd.</source>
        <translation>%2 ಹಿಂಡು ಸೇರಿತು.</translation>
    </message>
    <message>
        <source>Move the %2 on to square %3</source>
        <translation>%2 ಮನೆ %3ಕ್ಕೆ ಮುನ್ನಡೆಯಲಿ</translation>
    </message>
    <message>
        <source>The %2 goes on to %3.</source>
        <translation>%2 %3ಕ್ಕೆ ಮುನ್ನಡೆಯಿತು.</translation>
    </message>
    <message>
        <source>That animal is already out.</source>
        <translation>ಆ ಪ್ರಾಣಿ ಆಗಲೇ ಹೊರಬಂದಿದೆ.</translation>
    </message>
    <message>
        <source>The lion is gone.</source>
        <translation>ಸಿಂಹ ಈಗ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>The %2 has been taken.</source>
        <translation>%2 ಸೆರೆಯಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>ಗರ ತುಂಬಾ ದೊಡ್ಡದು.</translation>
    </message>
    <message>
        <source>An animal needs an exact throw to get out.</source>
        <translation>ಪ್ರಾಣಿ ಹೊರಬರಲು ನಿಖರವಾದ ಗರ ಬೇಕು.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head.</source>
        <translation>ಪ್ರಾಣಿ ಸರಿಯಾಗಿ ತಲೆಯ ಮೇಲೆಯೇ ಬಂದು ನಿಲ್ಲಬೇಕು.</translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation>ದಾರಿಗೆ ತಡೆ ಇದೆ.</translation>
    </message>
    <message>
        <source>A piece of the same side is in the way.</source>
        <translation>ಅದೇ ಪಕ್ಷದ ಕಾಯಿ ಅಡ್ಡ ಇದೆ.</translation>
    </message>
    <message>
        <source>Another player’s piece is in the way.</source>
        <translation>ಬೇರೆ ಆಟಗಾರರ ಕಾಯಿ ಅಡ್ಡ ಇದೆ.</translation>
    </message>
    <message>
        <source>This throw does not take the %2 to that square.</source>
        <translation>ಈ ಗರದಿಂದ %2 ಆ ಮನೆಗೆ ಹೋಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The lion moves only when you throw 0.</source>
        <translation>0 ಬಿದ್ದಾಗ ಮಾತ್ರ ಸಿಂಹ ನಡೆಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Only the lion can move when you throw 0.</source>
        <translation>0 ಬಿದ್ದಾಗ ಸಿಂಹವನ್ನು ಮಾತ್ರ ನಡೆಸಬಹುದು.</translation>
    </message>
    <message>
        <source>The lion may not land on the sun.</source>
        <translation>ಸೂರ್ಯ ಇರುವ ಮನೆಗೆ ಸಿಂಹ ಹೋಗುವಂತಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Two or more animals together are safe from a lion.</source>
        <translation>ಎರಡು ಅಥವಾ ಹೆಚ್ಚು ಪ್ರಾಣಿಗಳು ಒಟ್ಟಿಗಿದ್ದರೆ ಸಿಂಹದಿಂದ ಸುರಕ್ಷಿತ.</translation>
    </message>
    <message>
        <source>The lion is stuck.</source>
        <translation>ಸಿಂಹ ಸಿಕ್ಕಿಕೊಂಡಿದೆ.</translation>
    </message>
    <message>
        <source>The lion has nowhere to go.</source>
        <translation>ಸಿಂಹಕ್ಕೆ ಹೋಗಲು ಜಾಗವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 has lost the %2.</source>
        <translation>%1 ಪಕ್ಷದ %2 ಸೆರೆಯಾಯಿತು.</translation>
    </message>
    <message>
        <source>%1, move your lion, or pass.</source>
        <translation>%1, ನಿಮ್ಮ ಸಿಂಹವನ್ನು ನಡೆಸಿ, ಅಥವಾ ಪಾಸ್ ಮಾಡಿ.</translation>
    </message>
    <message numerus="yes">
        <source>%1, move an animal %n square(s).</source>
        <translation>
            <numerusform>%1, ಒಂದು ಪ್ರಾಣಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
            <numerusform>%1, ಒಂದು ಪ್ರಾಣಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a piece or a square on the board, or a button below.</source>
        <translation>ಹಾಸಿನ ಮೇಲಿನ ಕಾಯಿ, ಮನೆ ಅಥವಾ ಕೆಳಗಿನ ಬಟನ್ ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>That %2 belongs to %1.</source>
        <translation>ಆ %2 %1 ಪಕ್ಷದ್ದು.</translation>
    </message>
    <message>
        <source>The sun is on the lion of %1, so an animal can take it.</source>
        <translation>%1 ಪಕ್ಷದ ಸಿಂಹದ ಮೇಲೆ ಸೂರ್ಯ ಇದ್ದಾನೆ, ಹಾಗಾಗಿ ಪ್ರಾಣಿಯೊಂದು ಅದನ್ನು ಹಿಡಿಯಬಹುದು.</translation>
    </message>
    <message>
        <source>%1 takes a piece, and %2 does not.</source>
        <translation>%1 ಒಂದು ಕಾಯಿ ಹಿಡಿಯುತ್ತದೆ; %2 ಹಿಡಿಯುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of losing a piece is %3, not %4.</source>
        <translation>%1 ಹೆಚ್ಚು ಸುರಕ್ಷಿತ: ಕಾಯಿ ಕಳೆದುಕೊಳ್ಳುವ ಅಪಾಯ %4 ಬದಲು %3.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would take a piece, not %4.</source>
        <translation>%1 ಎದುರಾಳಿಗೆ ಹೆಚ್ಚು ಅಪಾಯ ಒಡ್ಡುತ್ತದೆ: ಮುಂದಿನ ಗರಗಳಲ್ಲಿ %4 ಬದಲು %3 ಕಾಯಿ ಹಿಡಿಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>ಅಂಕ: %1</translation>
    </message>
    <message>
        <source>Score: %1 · %2 at home</source>
        <translation>ಅಂಕ: %1 · ಗೂಡಿನಲ್ಲಿ %2</translation>
    </message>
    <message>
        <source>Each animal at home counts −1.</source>
        <translation>ಗೂಡಿನಲ್ಲಿರುವ ಪ್ರತಿ ಪ್ರಾಣಿಗೆ −1.</translation>
    </message>
    <message>
        <source>Animals out (1 point)</source>
        <translation>ಹೊರಬಂದ ಪ್ರಾಣಿಗಳು (1 ಅಂಕ)</translation>
    </message>
    <message>
        <source>Animals taken (1 point)</source>
        <translation>ಹಿಡಿದ ಪ್ರಾಣಿಗಳು (1 ಅಂಕ)</translation>
    </message>
    <message>
        <source>Lions taken (3 points)</source>
        <translation>ಹಿಡಿದ ಸಿಂಹಗಳು (3 ಅಂಕ)</translation>
    </message>
    <message>
        <source>Still at home (−1 point)</source>
        <translation>ಗೂಡಿನಲ್ಲೇ ಉಳಿದವು (−1 ಅಂಕ)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>ಅಂಕ</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Squares moved</source>
        <translation>ನಡೆದ ಮನೆಗಳು</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>ಮೇಲ್ಮುಖಗಳು</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The computer has not learnt %1 yet. Only random and greedy can play it.</source>
        <translation>ಕಂಪ್ಯೂಟರ್ ಇನ್ನೂ %1 ಕಲಿತಿಲ್ಲ. random ಮತ್ತು greedy ಮಾತ್ರ ಅದನ್ನು ಆಡಬಲ್ಲವು.</translation>
    </message>
    <message>
        <source>The network is for another game.</source>
        <translation>ಈ ನರಜಾಲ ಬೇರೆ ಆಟದ್ದು.</translation>
    </message>
    <message>
        <source>The network has a weight that is not a number.</source>
        <translation>ನರಜಾಲದ ಒಂದು ತೂಕ ಸಂಖ್ಯೆಯಲ್ಲ.</translation>
    </message>
    <message>
        <source>This is not a network.</source>
        <translation>ಇದು ನರಜಾಲವಲ್ಲ.</translation>
    </message>
    <message>
        <source>The network is of version %1, not %2.</source>
        <translation>ನರಜಾಲದ ಆವೃತ್ತಿ %1; %2 ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>The network is not as long as it says.</source>
        <translation>ನರಜಾಲದ ಉದ್ದ ಅದು ಹೇಳುವಷ್ಟು ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a speed. Use one of: %2.</source>
        <translation>&quot;%1&quot; ವೇಗವಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a language. Use one of: %2.</source>
        <translation>&quot;%1&quot; ಭಾಷೆಯಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %2.</translation>
    </message>
    <message>
        <source>Give --pack a file whose name ends in .pdf.</source>
        <translation>--pack ಗೆ .pdf ಎಂದು ಕೊನೆಗೊಳ್ಳುವ ಕಡತದ ಹೆಸರು ಕೊಡಿ.</translation>
    </message>
    <message>
        <source>A pack has its lesson&apos;s own rules. Leave out the game&apos;s file, --rules, --set and --players.</source>
        <translation>ಪಾಠದ ಕಟ್ಟಿನಲ್ಲಿ ಆ ಪಾಠದ್ದೇ ನಿಯಮಗಳಿರುತ್ತವೆ. ಆಟದ ಕಡತ, --rules, --set ಮತ್ತು --players ಬಿಟ್ಟುಬಿಡಿ.</translation>
    </message>
    <message>
        <source>--lesson takes a number from 1 to %1.</source>
        <translation>--lesson ಗೆ 1ರಿಂದ %1ರವರೆಗಿನ ಸಂಖ್ಯೆ ಬೇಕು.</translation>
    </message>
    <message>
        <source>%1 Use --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help or --version.</source>
        <translation>%1 --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help ಅಥವಾ --version ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>Name one file at most, not %1.</source>
        <translation>ಹೆಚ್ಚೆಂದರೆ ಒಂದು ಕಡತವನ್ನು ಹೆಸರಿಸಿ, %1 ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>A file has its own rules, players and seed. Leave out the file, or --rules, --set, --players and --seed.</source>
        <translation>ಕಡತಕ್ಕೆ ತನ್ನದೇ ನಿಯಮಗಳು, ಆಟಗಾರರು ಮತ್ತು ಬೀಜಸಂಖ್ಯೆ ಇರುತ್ತವೆ. ಕಡತವನ್ನು ಬಿಟ್ಟುಬಿಡಿ, ಅಥವಾ --rules, --set, --players ಮತ್ತು --seed ಬಿಟ್ಟುಬಿಡಿ.</translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Squares moved</source>
        <translation>ನಡೆದ ಮನೆಗಳು</translation>
    </message>
    <message>
        <source>never</source>
        <translation>ಎಂದಿಗೂ ಇಲ್ಲ</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>ತೀರಾ ಅಪರೂಪ</translation>
    </message>
    <message>
        <source>Average move</source>
        <translation>ಸರಾಸರಿ ನಡೆ</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 ಮನೆಗಳು</translation>
    </message>
    <message>
        <source>With %1 the average move is %2 squares.</source>
        <translation>%1 ಇದ್ದಾಗ ಸರಾಸರಿ ನಡೆ %2 ಮನೆಗಳು.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s): %1</source>
        <translation>
            <numerusform>%n ಮನೆ: %1</numerusform>
            <numerusform>%n ಮನೆ: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>There is no display to open a window on, so start the game from a desktop, or use vimanam-cli here.</source>
        <translation>ಕಿಟಕಿ ತೆರೆಯಲು ಪರದೆ ಇಲ್ಲ. ಆಟವನ್ನು ಡೆಸ್ಕ್‌ಟಾಪಿನಿಂದ ಆರಂಭಿಸಿ, ಅಥವಾ ಇಲ್ಲಿ vimanam-cli ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>The window cannot be opened. Qt says: %1</source>
        <translation>ಕಿಟಕಿ ತೆರೆಯಲು ಆಗುತ್ತಿಲ್ಲ. Qt ಸಂದೇಶ: %1</translation>
    </message>
    <message>
        <source>Vimanam cannot start</source>
        <translation>ವಿಮಾನಂ ಆರಂಭವಾಗುತ್ತಿಲ್ಲ</translation>
    </message>
</context>
<context>
    <name>EditorPageForm</name>
    <message>
        <source>The board</source>
        <translation>ಹಾಸು</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>ಸ್ಥಿತಿ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ಆಟ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ಆಟಗಾರರು</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>ಕಾಯಿ</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>ಜಾಗ</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>ಸರದಿ</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>ಮುಂದಿನ ಗರ</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>ತೆರೆದ ಬಾಗಿಲು</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>ಸೂರ್ಯ</translation>
    </message>
    <message>
        <source>Extra throws</source>
        <translation>ಹೆಚ್ಚುವರಿ ಗರ</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>ಹೊಸದಾಗಿ ಆರಂಭಿಸಿ</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>ಕಡತ ಉಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Keep it as a question…</source>
        <translation>ಪ್ರಶ್ನೆಯಾಗಿ ಉಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ಹಿಂದೆ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ಇಲ್ಲಿಂದ ಆಡಿ</translation>
    </message>
</context>
<context>
    <name>EstimateWords</name>
    <message>
        <source>in every 100 landed mouth up</source>
        <translation>ಬಾರಿ ಮೇಲ್ಮುಖ, ಪ್ರತಿ 100ರಲ್ಲಿ</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳು</translation>
    </message>
    <message>
        <source>Our shells: %1 to %2</source>
        <translation>ನಮ್ಮ ಕವಡೆಗಳು: %1ರಿಂದ %2</translation>
    </message>
</context>
<context>
    <name>FairnessDialogForm</name>
    <message>
        <source>Each bar shows how often a throw came up. The line across it shows what chance predicts.</source>
        <translation>ಒಂದು ಗರ ಎಷ್ಟು ಬಾರಿ ಬಿತ್ತು ಎಂದು ಪ್ರತಿ ಸ್ತಂಭ ತೋರಿಸುತ್ತದೆ. ಸಾಧ್ಯತೆಯ ಪ್ರಕಾರ ಎಷ್ಟು ಬೀಳಬೇಕಿತ್ತು ಎಂದು ಅಡ್ಡಗೆರೆ ತೋರಿಸುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The program fixes its throws before the game begins. Undo, hints and the level cannot change them, and the computer cannot see them coming.</source>
        <translation>ಆಟ ಆರಂಭವಾಗುವ ಮೊದಲೇ ತಂತ್ರಾಂಶ ಗರಗಳನ್ನು ನಿಗದಿ ಮಾಡುತ್ತದೆ. ಹಿಂಪಡೆತ, ಸುಳಿವು ಅಥವಾ ಮಟ್ಟದಿಂದ ಅವು ಬದಲಾಗುವುದಿಲ್ಲ. ಕಂಪ್ಯೂಟರಿಗೂ ಅವು ಮೊದಲೇ ಕಾಣುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>ಎಲ್ಲ ಕಡತಗಳು (*)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>ಏನನ್ನೂ ಉಳಿಸಲಾಗಲಿಲ್ಲ</translation>
    </message>
    <message>
        <source>The file %1 cannot be written. %2 Try another place.</source>
        <translation>%1 ಕಡತವನ್ನು ಬರೆಯಲು ಆಗುತ್ತಿಲ್ಲ. %2 ಬೇರೆ ಜಾಗದಲ್ಲಿ ಪ್ರಯತ್ನಿಸಿ.</translation>
    </message>
    <message>
        <source>It is saved as %1.</source>
        <translation>%1 ಎಂದು ಉಳಿಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ಹಳೆಯ ಕಡತದ ಬದಲಿಗೆ ಉಳಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>There is already a file called %1 in that folder.</source>
        <translation>ಆ ಫೋಲ್ಡರಿನಲ್ಲಿ %1 ಎಂಬ ಕಡತ ಈಗಾಗಲೇ ಇದೆ.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>ಬದಲಿಗೆ ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>Vimanam games</source>
        <translation>ವಿಮಾನಂ ಆಟಗಳು</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The name needs a closing quotation mark.</source>
        <translation>ಹೆಸರಿನ ಕೊನೆಯಲ್ಲಿ ಉದ್ಧರಣ ಚಿಹ್ನೆ ಬೇಕು.</translation>
    </message>
    <message>
        <source>This is not a Vimanam game. A game begins with &quot;%1 1&quot;.</source>
        <translation>ಇದು ವಿಮಾನಂ ಆಟವಲ್ಲ. ಆಟದ ಕಡತ &quot;%1 1&quot; ಎಂದು ಆರಂಭವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ಈ ಆಟವನ್ನು ಹೊಸ ವಿಮಾನಂ, ಕಡತ ಸ್ವರೂಪದ ಆವೃತ್ತಿ %1ರಲ್ಲಿ ಉಳಿಸಿದೆ. ಈ ವಿಮಾನಂ ಆವೃತ್ತಿ %2ರವರೆಗೆ ಮಾತ್ರ ಓದುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; ಶೀರ್ಷಿಕೆಯಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬರೆದು, ಮುಂದೆ ವಿವರಣ ಚಿಹ್ನೆ (:) ಹಾಕಿ: %2.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>&quot;%1&quot; ಶೀರ್ಷಿಕೆ ಎರಡು ಬಾರಿ ಇದೆ. ಒಂದನ್ನು ಮಾತ್ರ ಇಡಿ.</translation>
    </message>
    <message>
        <source>The heading &quot;%1:&quot; is missing before the first throw.</source>
        <translation>ಮೊದಲ ಗರಕ್ಕೆ ಮುಂಚೆ &quot;%1:&quot; ಶೀರ್ಷಿಕೆ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>A seat is a player, a colour and perhaps a quoted name, as in: human gold &quot;Name&quot;</source>
        <translation>ಪಕ್ಷಕ್ಕೆ ಆಟಗಾರ, ಬಣ್ಣ ಮತ್ತು ಬೇಕಿದ್ದರೆ ಉದ್ಧರಣ ಚಿಹ್ನೆಯೊಳಗೆ ಹೆಸರು ಬರೆಯಿರಿ. ಉದಾ: human gold &quot;ಹೆಸರು&quot;</translation>
    </message>
    <message>
        <source>Put the member&apos;s name in quotation marks.</source>
        <translation>ಸದಸ್ಯರ ಹೆಸರನ್ನು ಉದ್ಧರಣ ಚಿಹ್ನೆಗಳೊಳಗೆ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>Two seats have the colour %1. Give each its own.</source>
        <translation>ಎರಡು ಪಕ್ಷಗಳಿಗೆ %1 ಬಣ್ಣ ಇದೆ. ಪ್ರತಿಯೊಂದಕ್ಕೂ ಬೇರೆ ಬಣ್ಣ ಕೊಡಿ.</translation>
    </message>
    <message>
        <source>These rules have only %1 seats.</source>
        <translation>ಈ ನಿಯಮಗಳಲ್ಲಿ %1 ಪಕ್ಷಗಳು ಮಾತ್ರ ಇವೆ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number.</source>
        <translation>&quot;%1&quot; ಎಣಿಕೆಯಲ್ಲ. ಪೂರ್ಣ ಸಂಖ್ಯೆ ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no.</source>
        <translation>&quot;%1&quot; ಎಂಬುದು yes ಅಥವಾ no ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>A match is between two seats, not %1.</source>
        <translation>ಸರಣಿ ಎರಡು ಪಕ್ಷಗಳ ನಡುವೆ ನಡೆಯುತ್ತದೆ, %1 ಪಕ್ಷಗಳ ನಡುವೆ ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a match that is still going on. Write best of 3 or 5, and the games that each seat has won, as in: best of 3, 1-0</source>
        <translation>&quot;%1&quot; ಇನ್ನೂ ನಡೆಯುತ್ತಿರುವ ಸರಣಿಯಲ್ಲ. best of 3 ಅಥವಾ 5 ಎಂದು ಬರೆದು, ಪ್ರತಿ ಪಕ್ಷ ಗೆದ್ದ ಆಟಗಳನ್ನು ಬರೆಯಿರಿ. ಉದಾ: best of 3, 1-0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Write the minutes, the moves for each card and the seconds that are left, as in: floor: 30 3 1800</source>
        <translation>&quot;%1&quot; ಸರಿಯಲ್ಲ. ನಿಮಿಷಗಳು, ಪ್ರತಿ ಕಾರ್ಡಿಗೆ ನಡೆಗಳು ಮತ್ತು ಉಳಿದ ಸೆಕೆಂಡುಗಳನ್ನು ಬರೆಯಿರಿ. ಉದಾ: floor: 30 3 1800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a turn. Write the seat, the throw and the move.</source>
        <translation>&quot;%1&quot; ಸರದಿಯಲ್ಲ. ಪಕ್ಷ, ಗರ ಮತ್ತು ನಡೆಯನ್ನು ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>It is the turn of seat %1 here, not of seat %2.</source>
        <translation>ಇಲ್ಲಿ ಪಕ್ಷ %1ರ ಸರದಿ, ಪಕ್ಷ %2ರದ್ದಲ್ಲ.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no game.</source>
        <translation>ಕಡತ ಖಾಲಿ ಇದೆ; ಅದರಲ್ಲಿ ಆಟವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ಡಿಸ್ಕ್ ತುಂಬಿದೆ.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>ಈ ಡಿಸ್ಕನ್ನು ಓದಲು ಮಾತ್ರ ಸಾಧ್ಯ.</translation>
    </message>
    <message>
        <source>The computer does not allow that file or folder to be changed.</source>
        <translation>ಆ ಕಡತ ಅಥವಾ ಫೋಲ್ಡರನ್ನು ಬದಲಿಸಲು ಕಂಪ್ಯೂಟರ್ ಬಿಡುತ್ತಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The folder is not there.</source>
        <translation>ಆ ಫೋಲ್ಡರ್ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>A file is in the place of the folder.</source>
        <translation>ಫೋಲ್ಡರ್ ಇರಬೇಕಾದ ಜಾಗದಲ್ಲಿ ಒಂದು ಕಡತ ಇದೆ.</translation>
    </message>
    <message>
        <source>Something that is not a file already has that name.</source>
        <translation>ಕಡತವಲ್ಲದ ಬೇರೆ ಯಾವುದಕ್ಕೋ ಈಗಾಗಲೇ ಆ ಹೆಸರಿದೆ.</translation>
    </message>
    <message>
        <source>The name is too long for a file.</source>
        <translation>ಕಡತಕ್ಕೆ ಈ ಹೆಸರು ತುಂಬಾ ಉದ್ದ.</translation>
    </message>
    <message>
        <source>The computer says: %1.</source>
        <translation>ಕಂಪ್ಯೂಟರಿನ ಸಂದೇಶ: %1.</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1 MB.</source>
        <translation>ಕಡತ ತುಂಬಾ ದೊಡ್ಡದು. ಮಿತಿ %1 MB.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>ಇದು ಫೋಲ್ಡರ್, ಕಡತವಲ್ಲ.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ಅಂಥ ಕಡತವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>ಕಡತವನ್ನು ಓದಲು ಆಗುತ್ತಿಲ್ಲ. ಅದರ ಅನುಮತಿಗಳನ್ನು ಪರಿಶೀಲಿಸಿ.</translation>
    </message>
    <message>
        <source>It is open in another window or on another computer. Close it there, wait a few minutes, and try again.</source>
        <translation>ಇದು ಬೇರೆ ಕಿಟಕಿಯಲ್ಲಿ ಅಥವಾ ಬೇರೆ ಕಂಪ್ಯೂಟರಿನಲ್ಲಿ ತೆರೆದಿದೆ. ಅಲ್ಲಿ ಮುಚ್ಚಿ, ಕೆಲವು ನಿಮಿಷ ಕಾದು, ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>FloorDialogForm</name>
    <message>
        <source>Human Amdavad</source>
        <translation>ಮಾನವ ಅಮ್ದಾವಾದ್</translation>
    </message>
    <message>
        <source>Four walkers from each team stand on a board on the floor. A child throws four real shells, you type the throw, and the screen says who walks where.</source>
        <translation>ಪ್ರತಿ ತಂಡದ ನಾಲ್ವರು ನಡಿಗೆದಾರರು ನೆಲದ ಮೇಲಿನ ಹಾಸಿನಲ್ಲಿ ನಿಲ್ಲುತ್ತಾರೆ. ಒಂದು ಮಗು ನಾಲ್ಕು ನಿಜವಾದ ಕವಡೆ ಹಾಕುತ್ತದೆ, ನೀವು ಗರವನ್ನು ಟೈಪ್ ಮಾಡುತ್ತೀರಿ, ಯಾರು ಎಲ್ಲಿಗೆ ನಡೆಯಬೇಕೆಂದು ಪರದೆ ಹೇಳುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>ತಂಡಗಳು</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>ನಿಮಿಷಗಳು</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>ಕಾರ್ಡುಗಳು</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>ಹಾಳೆಗಳ ಕಟ್ಟು ಮುದ್ರಿಸಿ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ಆಟ ಆರಂಭಿಸಿ</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>ಆಡುತ್ತಿರಿ</translation>
    </message>
</context>
<context>
    <name>FloorWords</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A member of a team, and the team.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, walk from %2 to %3.</source>
        <translation>%1, %2 ಇಂದ %3 ಮನೆಗೆ ನಡೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>%1, go back from %2 to %3.</source>
        <translation>%1, %2 ಇಂದ %3 ಮನೆಗೆ ಮರಳಿ ಹೋಗಿ.</translation>
    </message>
    <message>
        <source>Walkers, stand on your team’s starting square.</source>
        <translation>ನಡಿಗೆದಾರರೇ, ನಿಮ್ಮ ತಂಡದ ಆರಂಭದ ಮನೆಯಲ್ಲಿ ನಿಲ್ಲಿ.</translation>
    </message>
    <message>
        <source>Nobody walks this time.</source>
        <translation>ಈ ಬಾರಿ ಯಾರೂ ನಡೆಯುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1, choose who walks.</source>
        <translation>%1, ಯಾರು ನಡೆಯಬೇಕೆಂದು ಆರಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>GameBreakDialogForm</name>
    <message>
        <source>Shall we go on with the lesson?</source>
        <translation>ಪಾಠವನ್ನು ಮುಂದುವರಿಸೋಣವೆ?</translation>
    </message>
    <message>
        <source>The game is kept. On a clicker, back marks the next choice and forward takes it.</source>
        <translation>ಆಟ ಉಳಿದಿರುತ್ತದೆ. ಕ್ಲಿಕ್ಕರಿನಲ್ಲಿ “ಹಿಂದೆ” ಮುಂದಿನ ಆಯ್ಕೆಯನ್ನು ಗುರುತಿಸುತ್ತದೆ, “ಮುಂದೆ” ಅದನ್ನು ಆರಿಸುತ್ತದೆ.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Cut along this line, stick the pieces on card, and then cut them out.</source>
        <translation>ಈ ಗೆರೆಯ ಮೇಲೆ ಕತ್ತರಿಸಿ, ಕಾಯಿಗಳನ್ನು ರಟ್ಟಿಗೆ ಅಂಟಿಸಿ, ಆಮೇಲೆ ಬಿಡಿಬಿಡಿಯಾಗಿ ಕತ್ತರಿಸಿ.</translation>
    </message>
    <message>
        <source>Our tally sheet</source>
        <translation>ನಮ್ಮ ತಾಳೆ ಹಾಳೆ</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>ಅಭ್ಯಾಸ ಹಾಳೆಗಳು</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>ಅಭ್ಯಾಸ ಹಾಳೆಗಳ ಉತ್ತರಗಳು</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>ಮಾನವ ಅಮ್ದಾವಾದ್</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 ಆಡುವುದು ಹೇಗೆ</translation>
    </message>
</context>
<context>
    <name>HeritagePage</name>
    <message>
        <source>A race from South India</source>
        <translation>ದಕ್ಷಿಣ ಭಾರತದ ಓಟದ ಆಟ</translation>
    </message>
    <message>
        <source>Two players race six coins each, by the throw of six cowrie shells. Our classic rules are those published by Kreedaa Kaushalya, in Mysore. [1]</source>
        <translation>ಇಬ್ಬರು ಆಟಗಾರರು ಆರು ಕವಡೆ ಹಾಕಿ, ತಲಾ ಆರು ಕಾಯಿಗಳನ್ನು ಓಡಿಸುತ್ತಾರೆ. ನಮ್ಮ ಸಾಂಪ್ರದಾಯಿಕ ನಿಯಮಗಳು ಮೈಸೂರಿನ ಕ್ರೀಡಾ ಕೌಶಲ್ಯ ಪ್ರಕಟಿಸಿದವು. [1]</translation>
    </message>
    <message>
        <source>Vimanam is played much like a game called Panchi. [2] It is said to be called Kurankattam too, and to belong to a family of games from India and Sri Lanka that run along a single track. [4]</source>
        <translation>ವಿಮಾನಂ ಅನ್ನು ಬಹುಮಟ್ಟಿಗೆ ಪಂಚಿ ಎಂಬ ಆಟದಂತೆಯೇ ಆಡುತ್ತಾರೆ. [2] ಇದಕ್ಕೆ ಕುರಂಕಟ್ಟಂ ಎಂಬ ಹೆಸರೂ ಇದೆಯೆಂದು, ಒಂದೇ ದಾರಿಯಲ್ಲಿ ಸಾಗುವ ಭಾರತ ಮತ್ತು ಶ್ರೀಲಂಕಾದ ಆಟಗಳ ಕುಟುಂಬಕ್ಕೆ ಇದು ಸೇರಿದೆಯೆಂದು ಹೇಳುತ್ತಾರೆ. [4]</translation>
    </message>
    <message>
        <source>We do not know how old it is. The number of squares on our board is reconstructed from Panchi. [5]</source>
        <translation>ಇದು ಎಷ್ಟು ಹಳೆಯದೆಂದು ನಮಗೆ ತಿಳಿದಿಲ್ಲ. ನಮ್ಮ ಹಾಸಿನ ಮನೆಗಳ ಸಂಖ್ಯೆಯನ್ನು ಪಂಚಿಯ ಆಧಾರದಿಂದ ರೂಪಿಸಿದ್ದೇವೆ. [5]</translation>
    </message>
    <message>
        <source>A peacock and plants on a cloth</source>
        <translation>ಬಟ್ಟೆಯ ಮೇಲೆ ನವಿಲು ಮತ್ತು ಗಿಡಗಳು</translation>
    </message>
    <message>
        <source>Cloth boards, and a king who loved games</source>
        <translation>ಬಟ್ಟೆಯ ಹಾಸುಗಳು ಮತ್ತು ಆಟಪ್ರಿಯ ರಾಜ</translation>
    </message>
    <message>
        <source>Some boards are made of cloth, in the colourful craft called Kalamkari. [2]</source>
        <translation>ಕೆಲವು ಹಾಸುಗಳನ್ನು ಕಲಂಕಾರಿ ಎಂಬ ಬಣ್ಣಬಣ್ಣದ ಕಲೆಯಲ್ಲಿ ಬಟ್ಟೆಯಿಂದ ಮಾಡುತ್ತಾರೆ. [2]</translation>
    </message>
    <message>
        <source>Krishnaraja Wodeyar III, a king of Mysore, loved board games. You can see games painted on the walls of the Jaganmohan Palace there. [3]</source>
        <translation>ಮೈಸೂರಿನ ರಾಜ ಮುಮ್ಮಡಿ ಕೃಷ್ಣರಾಜ ಒಡೆಯರ್ ಅವರಿಗೆ ಹಾಸು ಆಟಗಳೆಂದರೆ ಬಹಳ ಪ್ರೀತಿ. ಅಲ್ಲಿನ ಜಗನ್ಮೋಹನ ಅರಮನೆಯ ಗೋಡೆಗಳ ಮೇಲೆ ಆಟಗಳ ಚಿತ್ರಗಳನ್ನು ನೋಡಬಹುದು. [3]</translation>
    </message>
    <message>
        <source>Two cowrie shells and two stick dice</source>
        <translation>ಎರಡು ಕವಡೆಗಳು ಮತ್ತು ಎರಡು ಕಡ್ಡಿ ದಾಳಗಳು</translation>
    </message>
    <message>
        <source>Every family has its own way</source>
        <translation>ಪ್ರತಿ ಕುಟುಂಬಕ್ಕೂ ತನ್ನದೇ ರೀತಿ</translation>
    </message>
    <message>
        <source>One family plays with twelve coins a side and a pair of stick dice, so that everyone can join in. [2] You can try it: choose Family when you start a game.</source>
        <translation>ಎಲ್ಲರೂ ಸೇರಿಕೊಳ್ಳಲೆಂದು ಒಂದು ಕುಟುಂಬ ಪ್ರತಿ ಪಕ್ಷಕ್ಕೆ ಹನ್ನೆರಡು ಕಾಯಿ ಇಟ್ಟು, ಎರಡು ಕಡ್ಡಿ ದಾಳಗಳಿಂದ ಆಡುತ್ತದೆ. [2] ನೀವೂ ಆಡಿ ನೋಡಿ: ಆಟ ಆರಂಭಿಸುವಾಗ “ಕುಟುಂಬ” ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>Three flowers on a cloth</source>
        <translation>ಬಟ್ಟೆಯ ಮೇಲೆ ಮೂರು ಹೂಗಳು</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>ಹೆಸರು</translation>
    </message>
    <message>
        <source>A vimana can be a flying chariot, a part of a temple or, today, an aircraft. [6] We do not know why the game has this name.</source>
        <translation>ವಿಮಾನ ಎಂದರೆ ಹಾರುವ ರಥ, ದೇವಾಲಯದ ಒಂದು ಭಾಗ ಅಥವಾ ಇಂದಿನ ಆಕಾಶಯಾನದ ವಾಹನ ಆಗಿರಬಹುದು. [6] ಆಟಕ್ಕೆ ಈ ಹೆಸರು ಏಕೆ ಬಂತೆಂದು ನಮಗೆ ತಿಳಿದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The other two games</source>
        <translation>ಉಳಿದ ಎರಡು ಆಟಗಳು</translation>
    </message>
    <message>
        <source>Amdavad follows the route of the games Chowka Bhara and Thaayam. [7]</source>
        <translation>ಅಮ್ದಾವಾದ್ ಆಟವು ಚೌಕಾಬಾರ ಮತ್ತು ತಾಯಂ ಆಟಗಳ ದಾರಿಯನ್ನು ಅನುಸರಿಸುತ್ತದೆ. [7]</translation>
    </message>
    <message>
        <source>Kundalini’s Coil is not a traditional game. It is a modern invention, made for a fictional world.</source>
        <translation>ಕುಂಡಲಿನಿಯ ಸುರುಳಿ ಸಾಂಪ್ರದಾಯಿಕ ಆಟವಲ್ಲ. ಅದು ಕಾಲ್ಪನಿಕ ಲೋಕವೊಂದಕ್ಕಾಗಿ ರಚಿಸಿದ ಆಧುನಿಕ ಆಟ.</translation>
    </message>
    <message>
        <source>Sources that we have read</source>
        <translation>ನಾವು ಓದಿರುವ ಆಕರಗಳು</translation>
    </message>
    <message>
        <source>Where the other facts are said to come from</source>
        <translation>ಉಳಿದ ಮಾಹಿತಿಯ ಮೂಲ ಎನ್ನಲಾದ ಆಕರಗಳು</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>You see</source>
        <translation>ಕಾಣುವುದು</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>ಬೆಲೆ</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>ಮಾಡಬೇಕಾದ್ದು</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>ಸಾಧ್ಯತೆ</translation>
    </message>
</context>
<context>
    <name>KeysPage</name>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Throw, play the only move, or press the big button</source>
        <translation>ಗರ ಹಾಕಿ, ಇರುವ ಒಂದೇ ನಡೆ ಆಡಿ, ಅಥವಾ ದೊಡ್ಡ ಬಟನ್ ಒತ್ತಿ</translation>
    </message>
    <message>
        <source>1 to 9, and 0</source>
        <translation>1ರಿಂದ 9, ಮತ್ತು 0</translation>
    </message>
    <message>
        <source>Pick the move, or the real throw, with that number</source>
        <translation>ಆ ಸಂಖ್ಯೆಯ ನಡೆ ಅಥವಾ ನಿಜವಾದ ಗರ ಆರಿಸಿ</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Up, Down</translation>
    </message>
    <message>
        <source>Look at each move in turn</source>
        <translation>ನಡೆಗಳನ್ನು ಒಂದೊಂದಾಗಿ ನೋಡಿ</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the move that you are looking at</source>
        <translation>ನೋಡುತ್ತಿರುವ ನಡೆಯನ್ನು ಆಡಿ</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>Step the game on or back, as a clicker does</source>
        <translation>ಕ್ಲಿಕ್ಕರಿನಂತೆ ಆಟದಲ್ಲಿ ಮುಂದೆ ಅಥವಾ ಹಿಂದೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>ಇವುಗಳಲ್ಲಿ ಯಾವುದಾದರೂ</translation>
    </message>
    <message>
        <source>Skip to the end of a throw or a move</source>
        <translation>ನೇರವಾಗಿ ಗರದ ಅಥವಾ ನಡೆಯ ಕೊನೆಗೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>Go to the next step, or the one before</source>
        <translation>ಮುಂದಿನ ಅಥವಾ ಹಿಂದಿನ ಹಂತಕ್ಕೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>Paste tallies from a spreadsheet</source>
        <translation>ಸ್ಪ್ರೆಡ್‌ಶೀಟಿನಿಂದ ತಾಳೆಗಳನ್ನು ಅಂಟಿಸಿ</translation>
    </message>
    <message>
        <source>Take back a change to the tallies</source>
        <translation>ತಾಳೆಗಳಲ್ಲಿ ಮಾಡಿದ ಬದಲಾವಣೆ ಹಿಂಪಡೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next control, or the one before</source>
        <translation>ಮುಂದಿನ ಅಥವಾ ಹಿಂದಿನ ನಿಯಂತ್ರಣಕ್ಕೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Press the button with the thick edge</source>
        <translation>ದಪ್ಪ ಅಂಚಿನ ಬಟನ್ ಒತ್ತಿ</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a page like this one, or leave a lesson or practice</source>
        <translation>ಇಂಥ ಪುಟವನ್ನು ಮುಚ್ಚಿ, ಅಥವಾ ಪಾಠ ಇಲ್ಲವೇ ಅಭ್ಯಾಸದಿಂದ ಹೊರಬನ್ನಿ</translation>
    </message>
    <message>
        <source>Go on or back in a lesson, or on a page like this one</source>
        <translation>ಪಾಠದಲ್ಲಿ ಅಥವಾ ಇಂಥ ಪುಟದಲ್ಲಿ ಮುಂದೆ ಇಲ್ಲವೇ ಹಿಂದೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>ಬಾಣದ ಕೀಲಿಗಳು</translation>
    </message>
    <message>
        <source>In classroom mode, do what Page Down and Page Up do</source>
        <translation>ತರಗತಿ ಮೋಡ್‌ನಲ್ಲಿ Page Down ಮತ್ತು Page Up ಮಾಡುವ ಕೆಲಸ ಮಾಡುತ್ತವೆ</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Go to the menus</source>
        <translation>ಮೆನುಗಳಿಗೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>ಆಡುವಾಗ</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>ಎಲ್ಲೆಡೆ</translation>
    </message>
    <message>
        <source>In the shell lab</source>
        <translation>ಕವಡೆ ಪ್ರಯೋಗಾಲಯದಲ್ಲಿ</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>These are not saved cards. Such a file begins with &quot;%1 %2&quot;.</source>
        <translation>ಇವು ಉಳಿಸಿದ ಕಾರ್ಡುಗಳಲ್ಲ. ಅಂಥ ಕಡತ &quot;%1 %2&quot; ಎಂದು ಆರಂಭವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>These cards were saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ಈ ಕಾರ್ಡುಗಳನ್ನು ಹೊಸ ವಿಮಾನಂ, ಕಡತ ಸ್ವರೂಪದ ಆವೃತ್ತಿ %1ರಲ್ಲಿ ಉಳಿಸಿದೆ. ಈ ವಿಮಾನಂ ಆವೃತ್ತಿ %2ರವರೆಗೆ ಮಾತ್ರ ಓದುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This line is not a card, its answer, or a card to skip.</source>
        <translation>ಈ ಸಾಲು ಕಾರ್ಡೂ ಅಲ್ಲ, ಅದರ ಉತ್ತರವೂ ಅಲ್ಲ, ಬಿಡಬೇಕಾದ ಕಾರ್ಡೂ ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time for a card. Use %2 to %3 seconds.</source>
        <translation>&quot;%1&quot; ಕಾರ್ಡಿಗೆ ಸರಿಯಾದ ಸಮಯವಲ್ಲ. %2ರಿಂದ %3 ಸೆಕೆಂಡು ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of card. Use one of: %2.</source>
        <translation>&quot;%1&quot; ಕಾರ್ಡಿನ ಬಗೆಯಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %2.</translation>
    </message>
    <message>
        <source>This card has no question.</source>
        <translation>ಈ ಕಾರ್ಡಿನಲ್ಲಿ ಪ್ರಶ್ನೆ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>This card is too long. A question or an answer can have %1 letters.</source>
        <translation>ಈ ಕಾರ್ಡು ತುಂಬಾ ಉದ್ದ. ಪ್ರಶ್ನೆ ಅಥವಾ ಉತ್ತರದಲ್ಲಿ %1 ಅಕ್ಷರಗಳವರೆಗೆ ಇರಬಹುದು.</translation>
    </message>
    <message>
        <source>No cards were found. Write a row for each card: its question, then its answer.</source>
        <translation>ಯಾವ ಕಾರ್ಡೂ ಸಿಗಲಿಲ್ಲ. ಪ್ರತಿ ಕಾರ್ಡಿಗೆ ಒಂದು ಅಡ್ಡಸಾಲು ಬರೆಯಿರಿ: ಮೊದಲು ಪ್ರಶ್ನೆ, ಆಮೇಲೆ ಉತ್ತರ.</translation>
    </message>
    <message>
        <source>This is not a saved class. A class begins with &quot;%1 %2&quot;.</source>
        <translation>ಇದು ಉಳಿಸಿದ ತರಗತಿಯಲ್ಲ. ತರಗತಿಯ ಕಡತ &quot;%1 %2&quot; ಎಂದು ಆರಂಭವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This class was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ಈ ತರಗತಿಯನ್ನು ಹೊಸ ವಿಮಾನಂ, ಕಡತ ಸ್ವರೂಪದ ಆವೃತ್ತಿ %1ರಲ್ಲಿ ಉಳಿಸಿದೆ. ಈ ವಿಮಾನಂ ಆವೃತ್ತಿ %2ರವರೆಗೆ ಮಾತ್ರ ಓದುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Use a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; ಸರಿಯಲ್ಲ. %2ರಿಂದ %3ರವರೆಗಿನ ಪೂರ್ಣ ಸಂಖ್ಯೆ ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>Put the name in quotation marks.</source>
        <translation>ಹೆಸರನ್ನು ಉದ್ಧರಣ ಚಿಹ್ನೆಗಳೊಳಗೆ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>This line needs %1 counts, but it has %2.</source>
        <translation>ಈ ಸಾಲಿಗೆ %1 ಎಣಿಕೆಗಳು ಬೇಕು, ಆದರೆ ಇರುವುದು %2.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>&quot;%1&quot; ಶೀರ್ಷಿಕೆ ಎರಡು ಬಾರಿ ಇದೆ. ಒಂದನ್ನು ಮಾತ್ರ ಇಡಿ.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; must come before any counts.</source>
        <translation>&quot;shells:&quot; ಶೀರ್ಷಿಕೆ ಎಲ್ಲ ಎಣಿಕೆಗಳಿಗಿಂತ ಮೊದಲು ಬರಬೇಕು.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; ಶೀರ್ಷಿಕೆಯಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬರೆದು, ಮುಂದೆ ವಿವರಣ ಚಿಹ್ನೆ (:) ಹಾಕಿ: %2.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no class.</source>
        <translation>ಕಡತ ಖಾಲಿ ಇದೆ; ಅದರಲ್ಲಿ ತರಗತಿ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; is missing.</source>
        <translation>&quot;shells:&quot; ಶೀರ್ಷಿಕೆ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>A deck needs at least one card.</source>
        <translation>ಕಟ್ಟಿನಲ್ಲಿ ಕನಿಷ್ಠ ಒಂದು ಕಾರ್ಡು ಇರಬೇಕು.</translation>
    </message>
    <message>
        <source>Row %1, &quot;%2&quot;</source>
        <translation>ಅಡ್ಡಸಾಲು %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Column %1, &quot;%2&quot;</source>
        <translation>ಕಂಬಸಾಲು %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>A prepared position needs a line that begins &quot;# %1:&quot;.</source>
        <translation>ಸಿದ್ಧ ಸ್ಥಿತಿಗೆ &quot;# %1:&quot; ಎಂದು ಆರಂಭವಾಗುವ ಸಾಲು ಬೇಕು.</translation>
    </message>
    <message>
        <source>After &quot;# steps:&quot; write the number of a seat.</source>
        <translation>&quot;# steps:&quot; ನಂತರ ಒಂದು ಪಕ್ಷದ ಸಂಖ್ಯೆ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>It may be headings, or a card.</source>
        <translation>ಇದು ಶೀರ್ಷಿಕೆಗಳು ಅಥವಾ ಕಾರ್ಡು ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>More than one column may hold the right answer.</source>
        <translation>ಸರಿಯಾದ ಉತ್ತರ ಇರಬಹುದಾದ ಕಂಬಸಾಲುಗಳು ಒಂದಕ್ಕಿಂತ ಹೆಚ್ಚಿವೆ.</translation>
    </message>
    <message>
        <source>No heading says which column holds the right answer. It may be this one.</source>
        <translation>ಸರಿಯಾದ ಉತ್ತರ ಯಾವ ಕಂಬಸಾಲಿನಲ್ಲಿದೆ ಎಂದು ಯಾವ ಶೀರ್ಷಿಕೆಯೂ ಹೇಳುತ್ತಿಲ್ಲ. ಅದು ಇದೇ ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>It holds what followed a comma, so it is joined to the question.</source>
        <translation>ಇದರಲ್ಲಿ ಅಲ್ಪವಿರಾಮದ ನಂತರದ ಭಾಗವಿದೆ, ಹಾಗಾಗಿ ಪ್ರಶ್ನೆಗೆ ಸೇರಿಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It holds no card, so it is left out.</source>
        <translation>ಇದರಲ್ಲಿ ಕಾರ್ಡಿಲ್ಲ, ಹಾಗಾಗಿ ಬಿಡಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It may be a title or a total, or a card.</source>
        <translation>ಇದು ತಲೆಬರಹ, ಮೊತ್ತ ಅಥವಾ ಕಾರ್ಡು ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>A comma seems to have split its text. Put the text in quotation marks.</source>
        <translation>ಅಲ್ಪವಿರಾಮದಿಂದ ಇದರ ಪಠ್ಯ ತುಂಡಾದಂತಿದೆ. ಪಠ್ಯವನ್ನು ಉದ್ಧರಣ ಚಿಹ್ನೆಗಳೊಳಗೆ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>It was read as headings.</source>
        <translation>ಇದನ್ನು ಶೀರ್ಷಿಕೆಗಳೆಂದು ಓದಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>ಇದನ್ನು ಬಿಡಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It holds totals, so it only checks the counts.</source>
        <translation>ಇದರಲ್ಲಿ ಮೊತ್ತಗಳಿವೆ, ಹಾಗಾಗಿ ಎಣಿಕೆಗಳನ್ನು ಪರಿಶೀಲಿಸಲು ಮಾತ್ರ ಬಳಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>The numbers suggest that these headings are the squares moved, with no mouths up last.</source>
        <translation>ಸಂಖ್ಯೆಗಳನ್ನು ನೋಡಿದರೆ ಈ ಶೀರ್ಷಿಕೆಗಳು ನಡೆದ ಮನೆಗಳಂತಿವೆ; ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲದ ಗರ ಕೊನೆಯಲ್ಲಿದೆ.</translation>
    </message>
    <message>
        <source>No headings say whether the counts begin here, with 0 mouths up.</source>
        <translation>ಎಣಿಕೆಗಳು ಇಲ್ಲಿಂದ, 0 ಮೇಲ್ಮುಖದಿಂದ, ಆರಂಭವಾಗುತ್ತವೆಯೇ ಎಂದು ಯಾವ ಶೀರ್ಷಿಕೆಯೂ ಹೇಳುತ್ತಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The groups&apos; totals agree only without it, so it may not hold counts.</source>
        <translation>ಇದನ್ನು ಬಿಟ್ಟರೆ ಮಾತ್ರ ಗುಂಪುಗಳ ಮೊತ್ತಗಳು ಹೊಂದುತ್ತವೆ, ಹಾಗಾಗಿ ಇದರಲ್ಲಿರುವುದು ಎಣಿಕೆಗಳಲ್ಲದಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>These headings do not name each number of mouths up once, from 0. For six shells use 0, 1, 2, 3, 4, 5, 6.</source>
        <translation>ಈ ಶೀರ್ಷಿಕೆಗಳಲ್ಲಿ 0ಯಿಂದ ಪ್ರತಿ ಮೇಲ್ಮುಖ ಸಂಖ್ಯೆಯೂ ಒಂದೊಂದು ಬಾರಿ ಬಂದಿಲ್ಲ. ಆರು ಕವಡೆಗಳಿಗೆ 0, 1, 2, 3, 4, 5, 6 ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>It does not have as many counts as the others. Write 0 for a throw that never came.</source>
        <translation>ಉಳಿದವುಗಳಲ್ಲಿರುವಷ್ಟು ಎಣಿಕೆಗಳು ಇದರಲ್ಲಿಲ್ಲ. ಒಮ್ಮೆಯೂ ಬೀಳದ ಗರಕ್ಕೆ 0 ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>It holds no counts. Write 0 in it if it is for a throw that never came.</source>
        <translation>ಇದರಲ್ಲಿ ಎಣಿಕೆಗಳಿಲ್ಲ. ಇದು ಒಮ್ಮೆಯೂ ಬೀಳದ ಗರದ್ದಾಗಿದ್ದರೆ 0 ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>Despite its name, it was counted as a group.</source>
        <translation>ಹೆಸರು ಹಾಗಿದ್ದರೂ ಇದನ್ನು ಗುಂಪೆಂದು ಎಣಿಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It is named like a total, but is not the sum of the groups.</source>
        <translation>ಇದರ ಹೆಸರು ಮೊತ್ತದಂತಿದೆ, ಆದರೆ ಇದು ಗುಂಪುಗಳ ಮೊತ್ತವಲ್ಲ.</translation>
    </message>
    <message>
        <source>It is the sum of other groups, so it is left out as a total.</source>
        <translation>ಇದು ಇತರ ಗುಂಪುಗಳನ್ನು ಕೂಡಿದಷ್ಟಿದೆ, ಹಾಗಾಗಿ ಮೊತ್ತವೆಂದು ಬಿಡಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It may be the headings again, or a group.</source>
        <translation>ಇದು ಮತ್ತೆ ಬಂದ ಶೀರ್ಷಿಕೆಗಳು ಅಥವಾ ಗುಂಪು ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>By its name it is no group, so it is left out.</source>
        <translation>ಹೆಸರಿನ ಪ್ರಕಾರ ಇದು ಗುಂಪಲ್ಲ, ಹಾಗಾಗಿ ಬಿಡಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It holds no counts, so it is left out.</source>
        <translation>ಇದರಲ್ಲಿ ಎಣಿಕೆಗಳಿಲ್ಲ, ಹಾಗಾಗಿ ಬಿಡಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>Another table seems to begin here. Keep one table in the sheet.</source>
        <translation>ಇಲ್ಲಿ ಇನ್ನೊಂದು ಕೋಷ್ಟಕ ಆರಂಭವಾದಂತಿದೆ. ಹಾಳೆಯಲ್ಲಿ ಒಂದೇ ಕೋಷ್ಟಕ ಇಡಿ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; ಎಣಿಕೆಯಲ್ಲ. 0ಯಿಂದ %2ರವರೆಗಿನ ಪೂರ್ಣ ಸಂಖ್ಯೆ ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>Its numbers are worked out from the others, so it is left out.</source>
        <translation>ಇದರ ಸಂಖ್ಯೆಗಳನ್ನು ಉಳಿದವುಗಳಿಂದ ಲೆಕ್ಕ ಹಾಕಲಾಗಿದೆ, ಹಾಗಾಗಿ ಇದನ್ನು ಬಿಡಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It is exactly the sum of the other groups, so it may be a total.</source>
        <translation>ಇದು ಸರಿಯಾಗಿ ಇತರ ಗುಂಪುಗಳನ್ನು ಕೂಡಿದಷ್ಟಿದೆ, ಹಾಗಾಗಿ ಮೊತ್ತವಾಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>It is an average or what the theory expects, so it is left out.</source>
        <translation>ಇದು ಸರಾಸರಿ ಅಥವಾ ಸಿದ್ಧಾಂತದ ನಿರೀಕ್ಷೆ, ಹಾಗಾಗಿ ಬಿಡಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It is just the average or what the theory expects, so it may not be real throws.</source>
        <translation>ಇದು ಸರಾಸರಿ ಅಥವಾ ಸಿದ್ಧಾಂತದ ನಿರೀಕ್ಷೆಯಷ್ಟೇ ಇದೆ, ಹಾಗಾಗಿ ನಿಜವಾದ ಗರಗಳಲ್ಲದಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>It may be a group, or something worked out, such as a total.</source>
        <translation>ಇದು ಗುಂಪು ಅಥವಾ ಮೊತ್ತದಂತೆ ಲೆಕ್ಕ ಹಾಕಿದ್ದು ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>It has no heading, and is not the total of the counts.</source>
        <translation>ಇದಕ್ಕೆ ಶೀರ್ಷಿಕೆ ಇಲ್ಲ; ಇದು ಎಣಿಕೆಗಳ ಮೊತ್ತವೂ ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>It may count the throws with all mouths up, or be something else.</source>
        <translation>ಇದು ಎಲ್ಲವೂ ಮೇಲ್ಮುಖವಾದ ಗರಗಳ ಎಣಿಕೆ ಅಥವಾ ಬೇರೇನಾದರೂ ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; suggests that the headings count mouths down, not up.</source>
        <translation>&quot;%1&quot; ನೋಡಿದರೆ, ಶೀರ್ಷಿಕೆಗಳು ಮೇಲ್ಮುಖಗಳ ಬದಲು ಕೆಳಮುಖಗಳನ್ನು ಎಣಿಸುವಂತಿವೆ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one number of mouths up.</source>
        <translation>&quot;%1&quot; ಮೇಲ್ಮುಖಗಳ ಒಂದೇ ಸಂಖ್ಯೆಯಲ್ಲ.</translation>
    </message>
    <message>
        <source>It could be the mouths up, or the groups&apos; numbers.</source>
        <translation>ಇದು ಮೇಲ್ಮುಖಗಳು ಅಥವಾ ಗುಂಪುಗಳ ಸಂಖ್ಯೆಗಳು ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>It was read as headings, with &quot;%1&quot; as %2 mouths up.</source>
        <translation>ಇದನ್ನು ಶೀರ್ಷಿಕೆಗಳೆಂದು ಓದಲಾಗಿದೆ; &quot;%1&quot; ಎಂದರೆ %2 ಮೇಲ್ಮುಖ.</translation>
    </message>
    <message>
        <source>The table seems to have a column for each group, but no headings say so.</source>
        <translation>ಕೋಷ್ಟಕದಲ್ಲಿ ಪ್ರತಿ ಗುಂಪಿಗೆ ಒಂದು ಕಂಬಸಾಲು ಇರುವಂತಿದೆ, ಆದರೆ ಯಾವ ಶೀರ್ಷಿಕೆಯೂ ಹಾಗೆ ಹೇಳುತ್ತಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>These are single throws, and they do not show how many shells were thrown.</source>
        <translation>ಇವು ಬಿಡಿ ಗರಗಳು. ಎಷ್ಟು ಕವಡೆ ಹಾಕಲಾಯಿತೆಂದು ಇವುಗಳಿಂದ ತಿಳಿಯುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Its numbers start again and again, so the others may not be single throws.</source>
        <translation>ಇದರ ಸಂಖ್ಯೆಗಳು ಮತ್ತೆ ಮತ್ತೆ ಮೊದಲಿನಿಂದ ಶುರುವಾಗುತ್ತವೆ, ಹಾಗಾಗಿ ಉಳಿದವು ಬಿಡಿ ಗರಗಳಲ್ಲದಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw of %2 shells.</source>
        <translation>&quot;%1&quot; ಎಂಬುದು %2 ಕವಡೆಗಳ ಗರವಲ್ಲ.</translation>
    </message>
    <message>
        <source>It may be a group&apos;s throws, or something else.</source>
        <translation>ಇದು ಒಂದು ಗುಂಪಿನ ಗರಗಳು ಅಥವಾ ಬೇರೇನಾದರೂ ಆಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>A class can have at most %1 groups.</source>
        <translation>ಒಂದು ತರಗತಿಯಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ %1 ಗುಂಪುಗಳಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>These counts go up to %1 mouths up, but this class&apos;s go up to %2. Check the columns, or start a new class.</source>
        <translation>ಈ ಎಣಿಕೆಗಳು %1 ಮೇಲ್ಮುಖಗಳವರೆಗೆ ಇವೆ, ಆದರೆ ಈ ತರಗತಿಯವು %2ರವರೆಗೆ ಇವೆ. ಕಂಬಸಾಲುಗಳನ್ನು ಪರಿಶೀಲಿಸಿ, ಅಥವಾ ಹೊಸ ತರಗತಿ ಆರಂಭಿಸಿ.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>ಇಲ್ಲಿ ತೆರೆದ ಉದ್ಧರಣ ಚಿಹ್ನೆಯನ್ನು ಎಲ್ಲೂ ಮುಚ್ಚಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The sheet is too wide. The limit is %1 columns.</source>
        <translation>ಹಾಳೆ ತುಂಬಾ ಅಗಲ. ಮಿತಿ %1 ಕಂಬಸಾಲುಗಳು.</translation>
    </message>
    <message>
        <source>There is too much text. The limit is %1 MB.</source>
        <translation>ಪಠ್ಯ ತುಂಬಾ ಹೆಚ್ಚಿದೆ. ಮಿತಿ %1 MB.</translation>
    </message>
    <message>
        <source>The sheet is too long. The limit is %1 rows.</source>
        <translation>ಹಾಳೆ ತುಂಬಾ ಉದ್ದ. ಮಿತಿ %1 ಅಡ್ಡಸಾಲುಗಳು.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, and open that.</source>
        <translation>ಇದು ಸ್ಪ್ರೆಡ್‌ಶೀಟಿನದೇ ಸ್ವರೂಪದ ಕಡತ. ಇದನ್ನು CSV ಆಗಿ ಉಳಿಸಿ, ಅದನ್ನು ತೆರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>No group&apos;s counts were found.</source>
        <translation>ಯಾವ ಗುಂಪಿನ ಎಣಿಕೆಗಳೂ ಸಿಗಲಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>No tallies were found. Write a row for each group: its name, then its counts for 0, 1, 2... mouths up.</source>
        <translation>ತಾಳೆಗಳು ಸಿಗಲಿಲ್ಲ. ಪ್ರತಿ ಗುಂಪಿಗೆ ಒಂದು ಅಡ್ಡಸಾಲು ಬರೆಯಿರಿ: ಮೊದಲು ಹೆಸರು, ಆಮೇಲೆ 0, 1, 2... ಮೇಲ್ಮುಖಗಳ ಎಣಿಕೆಗಳು.</translation>
    </message>
    <message>
        <source>Mark either counts or single throws, not both.</source>
        <translation>ಎಣಿಕೆಗಳನ್ನು ಅಥವಾ ಬಿಡಿ ಗರಗಳನ್ನು ಗುರುತಿಸಿ; ಎರಡನ್ನೂ ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>How often a throw came needs just one throw beside it.</source>
        <translation>ಗರ ಎಷ್ಟು ಬಾರಿ ಬಿತ್ತು ಎಂಬುದರ ಪಕ್ಕದಲ್ಲಿ ಒಂದೇ ಗರ ಇರಬೇಕು.</translation>
    </message>
    <message>
        <source>There are counts for %1 mouths up, but only %2 shells.</source>
        <translation>%1 ಮೇಲ್ಮುಖಗಳಿಗೆ ಎಣಿಕೆಗಳಿವೆ, ಆದರೆ ಕವಡೆಗಳು %2 ಮಾತ್ರ.</translation>
    </message>
    <message>
        <source>Two counts are marked as %1 up. Change one of them.</source>
        <translation>ಎರಡು ಎಣಿಕೆಗಳನ್ನು %1 ಮೇಲ್ಮುಖ ಎಂದು ಗುರುತಿಸಲಾಗಿದೆ. ಒಂದನ್ನು ಬದಲಿಸಿ.</translation>
    </message>
    <message>
        <source>Its name was cut to %1 letters, which is the most.</source>
        <translation>ಇದರ ಹೆಸರನ್ನು ಗರಿಷ್ಠ ಮಿತಿಯಾದ %1 ಅಕ್ಷರಗಳಿಗೆ ಮೊಟಕುಗೊಳಿಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>An earlier group has the same name. Both were counted.</source>
        <translation>ಹಿಂದಿನ ಒಂದು ಗುಂಪಿಗೂ ಇದೇ ಹೆಸರಿದೆ. ಎರಡನ್ನೂ ಎಣಿಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It ends early. Its missing counts were read as 0.</source>
        <translation>ಇದು ಅರ್ಧಕ್ಕೇ ಮುಗಿದಿದೆ. ಇಲ್ಲದ ಎಣಿಕೆಗಳನ್ನು 0 ಎಂದು ಓದಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>It gives a total of %1, but its counts add up to %2.</source>
        <translation>ಇದರಲ್ಲಿ ಮೊತ್ತ %1 ಎಂದಿದೆ, ಆದರೆ ಎಣಿಕೆಗಳನ್ನು ಕೂಡಿದರೆ %2 ಬರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw. Use a number of mouths up from 0 to %2.</source>
        <translation>&quot;%1&quot; ಗರವಲ್ಲ. 0ಯಿಂದ %2ರವರೆಗಿನ ಮೇಲ್ಮುಖಗಳ ಸಂಖ್ಯೆ ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>A group can have at most %1 in one count.</source>
        <translation>ಗುಂಪಿನ ಒಂದು ಎಣಿಕೆ ಹೆಚ್ಚೆಂದರೆ %1 ಇರಬಹುದು.</translation>
    </message>
    <message>
        <source>This position has too many words. A question or an answer can have %1 letters.</source>
        <translation>ಈ ಸ್ಥಿತಿಯಲ್ಲಿ ಪದಗಳು ತುಂಬಾ ಹೆಚ್ಚಿವೆ. ಪ್ರಶ್ನೆ ಅಥವಾ ಉತ್ತರದಲ್ಲಿ %1 ಅಕ್ಷರಗಳವರೆಗೆ ಇರಬಹುದು.</translation>
    </message>
    <message>
        <source>The groups&apos; names are too long to save. Use shorter ones.</source>
        <translation>ಗುಂಪುಗಳ ಹೆಸರುಗಳು ಉಳಿಸಲಾಗದಷ್ಟು ಉದ್ದವಿವೆ. ಚಿಕ್ಕ ಹೆಸರುಗಳನ್ನು ಬಳಸಿ.</translation>
    </message>
</context>
<context>
    <name>LabCompareForm</name>
    <message>
        <source>The chances of three kinds of dice</source>
        <translation>ಮೂರು ಬಗೆಯ ದಾಳಗಳ ಸಾಧ್ಯತೆಗಳು</translation>
    </message>
    <message>
        <source>Mouth up:</source>
        <translation>ಮೇಲ್ಮುಖ:</translation>
    </message>
    <message>
        <source>The chance of mouth up, in percent</source>
        <translation>ಮೇಲ್ಮುಖ ಬೀಳುವ ಶೇಕಡಾ ಸಾಧ್ಯತೆ</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆ</translation>
    </message>
    <message>
        <source>Our shells</source>
        <translation>ನಮ್ಮ ಕವಡೆ</translation>
    </message>
</context>
<context>
    <name>LabComputerForm</name>
    <message>
        <source>The computer&apos;s throws</source>
        <translation>ಕಂಪ್ಯೂಟರಿನ ಗರಗಳು</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>ಶೇಕಡಾ</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>ಪಾಲುಗಳನ್ನು ಶೇಕಡಾದಲ್ಲಿ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>ಸಿದ್ಧಾಂತ</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಿಂದ ಏನು ಬರಬೇಕೆಂದು ತೋರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>LabFairForm</name>
    <message>
        <source>Our chance of mouth up</source>
        <translation>ನಮ್ಮ ಕವಡೆ ಮೇಲ್ಮುಖ ಬೀಳುವ ಸಾಧ್ಯತೆ</translation>
    </message>
    <message>
        <source>Play with our shells</source>
        <translation>ನಮ್ಮ ಕವಡೆಗಳಿಂದ ಆಡಿ</translation>
    </message>
</context>
<context>
    <name>LabPageForm</name>
    <message>
        <source>The shell lab</source>
        <translation>ಕವಡೆ ಪ್ರಯೋಗಾಲಯ</translation>
    </message>
    <message>
        <source>Name this class, start the next or open a saved one</source>
        <translation>ಈ ತರಗತಿಗೆ ಹೆಸರಿಡಿ, ಮುಂದಿನದನ್ನು ಆರಂಭಿಸಿ ಅಥವಾ ಉಳಿಸಿದ್ದನ್ನು ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ರಫ್ತು…</translation>
    </message>
</context>
<context>
    <name>LabPredictForm</name>
    <message>
        <source>Our guesses</source>
        <translation>ನಮ್ಮ ಊಹೆಗಳು</translation>
    </message>
    <message>
        <source>Type or tap the hands up</source>
        <translation>ಎತ್ತಿದ ಕೈಗಳ ಸಂಖ್ಯೆ ಟೈಪ್ ಮಾಡಿ ಅಥವಾ ಒತ್ತಿ</translation>
    </message>
</context>
<context>
    <name>LabThrowsForm</name>
    <message>
        <source>Each group&apos;s tallies</source>
        <translation>ಪ್ರತಿ ಗುಂಪಿನ ತಾಳೆಗಳು</translation>
    </message>
    <message>
        <source>Enter goes to the next count. Escape leaves the table.</source>
        <translation>Enter ಒತ್ತಿದರೆ ಮುಂದಿನ ಎಣಿಕೆಗೆ. Escape ಒತ್ತಿದರೆ ಕೋಷ್ಟಕದಿಂದ ಹೊರಗೆ.</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>ನಮ್ಮ ಗರಗಳು</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>ಹಾಳೆ ಸಂಖ್ಯೆ</translation>
    </message>
    <message>
        <source>Type the number on a sheet and press Enter, to go to its row</source>
        <translation>ಹಾಳೆಯ ಸಾಲಿಗೆ ಹೋಗಲು ಅದರ ಸಂಖ್ಯೆ ಟೈಪ್ ಮಾಡಿ Enter ಒತ್ತಿ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>ಅಂಟಿಸಿ</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>CSV ತೆರೆಯಿರಿ…</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>ಗುಂಪು ತೆಗೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ಹಿಂಪಡೆ</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>ನಕ್ಷೆ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Other classes…</source>
        <translation>ಇತರ ತರಗತಿಗಳು…</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>ಶೇಕಡಾ</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>ಪಾಲುಗಳನ್ನು ಶೇಕಡಾದಲ್ಲಿ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>ಸಿದ್ಧಾಂತ</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಿಂದ ಏನು ಬರಬೇಕೆಂದು ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>ಕೋಷ್ಟಕ ತೋರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>LabWaysForm</name>
    <message>
        <source>The patterns of the shells</source>
        <translation>ಕವಡೆಗಳ ವಿನ್ಯಾಸಗಳು</translation>
    </message>
    <message>
        <source>Reveal a column</source>
        <translation>ಒಂದು ಕಂಬಸಾಲು ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Look closer at:</source>
        <translation>ಹತ್ತಿರದಿಂದ ನೋಡಿ:</translation>
    </message>
</context>
<context>
    <name>LabWords</name>
    <message>
        <source>Our vote is a tie.</source>
        <translation>ನಮ್ಮ ಮತಗಳು ಸಮವಾಗಿವೆ.</translation>
    </message>
    <message>
        <source>Our favourite guess is %1.</source>
        <translation>ನಮ್ಮಲ್ಲಿ ಹೆಚ್ಚಿನವರ ಊಹೆ: %1.</translation>
    </message>
    <message>
        <source>Check the total of %1.</source>
        <translation>ಇದರ ಮೊತ್ತ ಪರಿಶೀಲಿಸಿ: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Check the totals of %n group(s).</source>
        <translation>
            <numerusform>%n ಗುಂಪಿನ ಮೊತ್ತ ಪರಿಶೀಲಿಸಿ.</numerusform>
            <numerusform>%n ಗುಂಪುಗಳ ಮೊತ್ತ ಪರಿಶೀಲಿಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few throws to judge by. Throw some more.</source>
        <translation>ತೀರ್ಮಾನಿಸಲು ಇಷ್ಟು ಗರಗಳು ಸಾಲವು. ಇನ್ನಷ್ಟು ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, which is in that range, so ours may well be fair.</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಿಗೆ 50% ಬರುತ್ತದೆ. ಅದು ಈ ವ್ಯಾಪ್ತಿಯಲ್ಲಿದೆ, ಹಾಗಾಗಿ ನಮ್ಮವೂ ನಿಷ್ಪಕ್ಷಪಾತವಾಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth up.</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಿಗೆ 50% ಬರುತ್ತದೆ, ಹಾಗಾಗಿ ನಮ್ಮವು ಹೆಚ್ಚಾಗಿ ಮೇಲ್ಮುಖ ಬೀಳುವಂತೆ ಕಾಣುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth down.</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಿಗೆ 50% ಬರುತ್ತದೆ, ಹಾಗಾಗಿ ನಮ್ಮವು ಹೆಚ್ಚಾಗಿ ಕೆಳಮುಖ ಬೀಳುವಂತೆ ಕಾಣುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>But our bars have an odd shape. Did we shake well and count with care?</source>
        <translation>ಆದರೆ ನಮ್ಮ ಸ್ತಂಭಗಳ ಆಕಾರ ವಿಚಿತ್ರವಾಗಿದೆ. ನಾವು ಚೆನ್ನಾಗಿ ಕುಲುಕಿ, ಎಚ್ಚರಿಕೆಯಿಂದ ಎಣಿಸಿದೆವೆ?</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>ನಮ್ಮ ತರಗತಿ</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>ಗುಂಪು %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln throw(s) · %2</source>
        <translation>
            <numerusform>%1 · %Ln ಗರ · %2</numerusform>
            <numerusform>%1 · %Ln ಗರಗಳು · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>ಈವರೆಗೆ %1</translation>
    </message>
    <message>
        <source>%1: %2 too few</source>
        <translation>%1: %2 ಕಡಿಮೆ</translation>
    </message>
    <message>
        <source>%1: %2 too many</source>
        <translation>%1: %2 ಹೆಚ್ಚು</translation>
    </message>
    <message numerus="yes">
        <source>We will throw %n shell(s) again and again, and count the mouths that are up.</source>
        <translation>
            <numerusform>ನಾವು %n ಕವಡೆಯನ್ನು ಮತ್ತೆ ಮತ್ತೆ ಹಾಕಿ, ಮೇಲ್ಮುಖಗಳನ್ನು ಎಣಿಸುತ್ತೇವೆ.</numerusform>
            <numerusform>ನಾವು %n ಕವಡೆಗಳನ್ನು ಮತ್ತೆ ಮತ್ತೆ ಹಾಕಿ, ಮೇಲ್ಮುಖಗಳನ್ನು ಎಣಿಸುತ್ತೇವೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your hand up for the number that you think will come most often.</source>
        <translation>ಅತಿ ಹೆಚ್ಚು ಬಾರಿ ಬೀಳುತ್ತದೆಂದು ನಿಮಗನಿಸುವ ಸಂಖ್ಯೆಗೆ ಕೈ ಎತ್ತಿ.</translation>
    </message>
    <message numerus="yes">
        <source>Each group throws %Ln time(s).</source>
        <translation>
            <numerusform>ಪ್ರತಿ ಗುಂಪು %Ln ಬಾರಿ ಗರ ಹಾಕುತ್ತದೆ.</numerusform>
            <numerusform>ಪ್ರತಿ ಗುಂಪು %Ln ಬಾರಿ ಗರ ಹಾಕುತ್ತದೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type how often each number of mouths was up, and press Enter after each count.</source>
        <translation>ಮೇಲ್ಮುಖಗಳ ಪ್ರತಿ ಸಂಖ್ಯೆ ಎಷ್ಟು ಬಾರಿ ಬಂತೆಂದು ಟೈಪ್ ಮಾಡಿ. ಪ್ರತಿ ಎಣಿಕೆಯ ನಂತರ Enter ಒತ್ತಿ.</translation>
    </message>
    <message numerus="yes">
        <source>Together we have made %Ln throw(s).</source>
        <translation>
            <numerusform>ನಾವೆಲ್ಲ ಸೇರಿ %Ln ಗರ ಹಾಕಿದ್ದೇವೆ.</numerusform>
            <numerusform>ನಾವೆಲ್ಲ ಸೇರಿ %Ln ಗರ ಹಾಕಿದ್ದೇವೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no throws yet. Type them in the table first.</source>
        <translation>ಇನ್ನೂ ಗರಗಳಿಲ್ಲ. ಮೊದಲು ಅವನ್ನು ಕೋಷ್ಟಕದಲ್ಲಿ ಟೈಪ್ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>There is a tie for our commonest throw.</source>
        <translation>ಅತಿ ಹೆಚ್ಚು ಬಿದ್ದ ಗರ ಒಂದೇ ಅಲ್ಲ; ಕೆಲವು ಗರಗಳು ಸಮವಾಗಿ ಬಿದ್ದಿವೆ.</translation>
    </message>
    <message>
        <source>Our commonest throw was %1.</source>
        <translation>ನಮಗೆ ಅತಿ ಹೆಚ್ಚು ಬಿದ್ದ ಗರ: %1.</translation>
    </message>
    <message>
        <source>Of the %1 who guessed, %2 guessed right.</source>
        <translation>ಊಹಿಸಿದ %1 ಜನರಲ್ಲಿ %2 ಜನರ ಊಹೆ ಸರಿ.</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n group(s) and %1.</source>
        <translation>
            <numerusform>ಇದರಿಂದ %n ಗುಂಪು ಮತ್ತು %1 ಸಿಗುತ್ತವೆ.</numerusform>
            <numerusform>ಇದರಿಂದ %n ಗುಂಪುಗಳು ಮತ್ತು %1 ಸಿಗುತ್ತವೆ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s)</source>
        <translation>
            <numerusform>%Ln ಗರ</numerusform>
            <numerusform>%Ln ಗರಗಳು</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals for 0 to %1 mouths up are %2.</source>
        <translation>0ಯಿಂದ %1ರವರೆಗಿನ ಮೇಲ್ಮುಖಗಳ ಮೊತ್ತಗಳು: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It replaces %n group(s) that the class already has.</source>
        <translation>
            <numerusform>ತರಗತಿಯಲ್ಲಿ ಈಗಿರುವ %n ಗುಂಪಿನ ಜಾಗಕ್ಕೆ ಇದು ಬರುತ್ತದೆ.</numerusform>
            <numerusform>ತರಗತಿಯಲ್ಲಿ ಈಗಿರುವ %n ಗುಂಪುಗಳ ಜಾಗಕ್ಕೆ ಇದು ಬರುತ್ತದೆ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ಇನ್ನೂ %n</numerusform>
            <numerusform>ಇನ್ನೂ %n</numerusform>
        </translation>
    </message>
    <message>
        <source>First check the counts of %1 in the table.</source>
        <translation>ಮೊದಲು ಕೋಷ್ಟಕದಲ್ಲಿ ಇವರ ಎಣಿಕೆಗಳನ್ನು ಪರಿಶೀಲಿಸಿ: %1.</translation>
    </message>
    <message>
        <source>Our shells landed mouth up %1 out of %2 times. Their true chance is very likely between %3 and %4.</source>
        <translation>ನಮ್ಮ ಕವಡೆಗಳು %2ರಲ್ಲಿ %1 ಬಾರಿ ಮೇಲ್ಮುಖ ಬಿದ್ದವು. ಅವುಗಳ ನಿಜವಾದ ಸಾಧ್ಯತೆ ಬಹುತೇಕ %3 ಮತ್ತು %4 ನಡುವೆ ಇದೆ.</translation>
    </message>
    <message numerus="yes">
        <source>%n stick dice</source>
        <translation>
            <numerusform>%n ಕಡ್ಡಿ ದಾಳ</numerusform>
            <numerusform>%n ಕಡ್ಡಿ ದಾಳಗಳು</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s)</source>
        <translation>
            <numerusform>%n ಕವಡೆ</numerusform>
            <numerusform>%n ಕವಡೆಗಳು</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LanguageDialogForm</name>
    <message>
        <source>Language</source>
        <translation>ಭಾಷೆ</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>ಅನುವಾದಗಳನ್ನು ಕಂಪ್ಯೂಟರ್ ಮಾದರಿಯೊಂದು ಮಾಡಿದೆ. ಆಯಾ ಮಾತೃಭಾಷೆಯವರು ಯಾರೂ ಅವನ್ನು ಪರಿಶೀಲಿಸಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no seat &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; ಎಂಬ ಪಕ್ಷವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>A lesson cannot &quot;%1&quot;.</source>
        <translation>ಪಾಠದಲ್ಲಿ &quot;%1&quot; ಸಾಧ್ಯವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>These words do not fit the throw below them.</source>
        <translation>ಈ ಮಾತುಗಳು ಕೆಳಗಿನ ಗರಕ್ಕೆ ಹೊಂದುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>A chapter needs a title, and words before and after all its throws.</source>
        <translation>ಅಧ್ಯಾಯಕ್ಕೆ ತಲೆಬರಹ ಬೇಕು; ಅದರ ಎಲ್ಲ ಗರಗಳ ಮೊದಲು ಮತ್ತು ನಂತರ ಮಾತುಗಳೂ ಬೇಕು.</translation>
    </message>
    <message>
        <source>There is no lesson in %1.</source>
        <translation>%1 ಎಂಬಲ್ಲಿ ಪಾಠವಿಲ್ಲ.</translation>
    </message>
</context>
<context>
    <name>LessonPageForm</name>
    <message>
        <source>The board</source>
        <translation>ಹಾಸು</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>ಹೊರಬನ್ನಿ</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>ಗರ</translation>
    </message>
    <message>
        <source>The throws in this lesson are scripted, not luck.</source>
        <translation>ಈ ಪಾಠದ ಗರಗಳು ಮೊದಲೇ ನಿಗದಿಯಾಗಿವೆ; ಅದೃಷ್ಟದವಲ್ಲ.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ಹಿಂದೆ</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Round the ring</source>
        <translation>ವಲಯದ ಸುತ್ತ</translation>
    </message>
    <message>
        <source>Amdavad is a race to the middle. You are Gold. Your four tokens go round the outer ring, and then round the inner one.</source>
        <translation>ಅಮ್ದಾವಾದ್ ನಡುಮನೆ ಸೇರುವ ಓಟ. ನಿಮ್ಮದು ಬಂಗಾರದ ಬಣ್ಣ. ನಿಮ್ಮ ನಾಲ್ಕು ಕಾಯಿಗಳು ಮೊದಲು ಹೊರವಲಯವನ್ನು, ಆಮೇಲೆ ಒಳವಲಯವನ್ನು ಸುತ್ತುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Throw the four shells, and count the mouths that are up.</source>
        <translation>ನಾಲ್ಕು ಕವಡೆ ಹಾಕಿ, ಮೇಲ್ಮುಖವಾಗಿ ಬಿದ್ದವನ್ನು ಎಣಿಸಿ.</translation>
    </message>
    <message>
        <source>3 mouths are up. A token can start on any throw, so move one along the arrows.</source>
        <translation>3 ಮೇಲ್ಮುಖ ಬಿದ್ದಿವೆ. ಯಾವ ಗರಕ್ಕೂ ಕಾಯಿ ಹೊರಡಬಹುದು, ಹಾಗಾಗಿ ಒಂದನ್ನು ಬಾಣಗಳ ದಿಕ್ಕಿನಲ್ಲಿ ನಡೆಸಿ.</translation>
    </message>
    <message>
        <source>Now Blue throws.</source>
        <translation>ಈಗ ನೀಲಿ ಗರ ಹಾಕುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>That blue token stands alone, and not on a safe flower. Go after it!</source>
        <translation>ಆ ನೀಲಿ ಕಾಯಿ ಒಂಟಿಯಾಗಿದೆ; ಸುರಕ್ಷಿತ ಹೂವಿನ ಮೇಲೂ ಇಲ್ಲ. ಅದರ ಬೆನ್ನು ಹತ್ತಿ!</translation>
    </message>
    <message>
        <source>Move your token 4 squares. A 4 or an 8 earns another throw, but a third one in a row ends your turn.</source>
        <translation>ನಿಮ್ಮ ಕಾಯಿಯನ್ನು 4 ಮನೆ ನಡೆಸಿ. 4 ಅಥವಾ 8 ಬಿದ್ದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ; ಆದರೆ ಸತತ ಮೂರನೇ ಬಾರಿ ಬಿದ್ದರೆ ಸರದಿ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>ಮತ್ತೆ ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>A 3! Land on the blue token to kill it.</source>
        <translation>3 ಬಿತ್ತು! ನೀಲಿ ಕಾಯಿಯ ಮನೆಗೆ ಹೋಗಿ ಅದನ್ನು ಹೊಡೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>The blue token goes back to its start. A kill earns another throw, and opens your gate to the inner ring.</source>
        <translation>ನೀಲಿ ಕಾಯಿ ತನ್ನ ಆರಂಭದ ಮನೆಗೆ ಮರಳುತ್ತದೆ. ಹೊಡೆದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ; ಒಳವಲಯಕ್ಕೆ ನಿಮ್ಮ ಬಾಗಿಲೂ ತೆರೆಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>ನಡುಮನೆಗೆ</translation>
    </message>
    <message>
        <source>Here is the end of a game. Two blue tokens stand together on the ring, so they cannot be killed. But your gate is open. Throw.</source>
        <translation>ಇದು ಒಂದು ಆಟದ ಕೊನೆ. ವಲಯದಲ್ಲಿ ಎರಡು ನೀಲಿ ಕಾಯಿಗಳು ಒಟ್ಟಿಗಿವೆ, ಹಾಗಾಗಿ ಅವನ್ನು ಹೊಡೆಯಲಾಗದು. ಆದರೆ ನಿಮ್ಮ ಬಾಗಿಲು ತೆರೆದಿದೆ. ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 8. Go through the gate and round the inner ring.</source>
        <translation>ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲ, ಅಂದರೆ 8. ಬಾಗಿಲು ದಾಟಿ ಒಳವಲಯವನ್ನು ಸುತ್ತಿ.</translation>
    </message>
    <message>
        <source>The middle needs an exact throw. Throw again.</source>
        <translation>ನಡುಮನೆ ಸೇರಲು ನಿಖರವಾದ ಗರ ಬೇಕು. ಮತ್ತೆ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>A 1 is just right. Move your last token to the middle.</source>
        <translation>ಬೇಕಿದ್ದದ್ದೇ 1. ನಿಮ್ಮ ಕೊನೆಯ ಕಾಯಿಯನ್ನು ನಡುಮನೆಗೆ ನಡೆಸಿ.</translation>
    </message>
    <message>
        <source>You win! In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>ನೀವು ಗೆದ್ದಿರಿ! ನಿಜವಾದ ಆಟದಲ್ಲಿ ಗರಗಳು ಅದೃಷ್ಟದಂತೆ ಬೀಳುತ್ತವೆ. ಆರಂಭಿಕ ಮಟ್ಟದ ಕಂಪ್ಯೂಟರ್ ಎದುರು ಆಡಲು ಸಿದ್ಧರೆ?</translation>
    </message>
    <message>
        <source>Animals and the sun</source>
        <translation>ಪ್ರಾಣಿಗಳು ಮತ್ತು ಸೂರ್ಯ</translation>
    </message>
    <message>
        <source>You are Gold. Your six animals race along the serpent to its head, and then back out. Your lion waits on the head.</source>
        <translation>ನಿಮ್ಮದು ಬಂಗಾರದ ಬಣ್ಣ. ನಿಮ್ಮ ಆರು ಪ್ರಾಣಿಗಳು ಸರ್ಪದ ಮೇಲೆ ಅದರ ತಲೆಯವರೆಗೆ ಓಡಿ, ಮರಳಿ ಹೊರಬರುತ್ತವೆ. ನಿಮ್ಮ ಸಿಂಹ ತಲೆಯ ಮೇಲೆ ಕಾಯುತ್ತಿದೆ.</translation>
    </message>
    <message>
        <source>Throw the five pyramids, and count the white tips that point up.</source>
        <translation>ಐದು ಪಿರಮಿಡ್ ಹಾಕಿ, ಮೇಲಕ್ಕಿರುವ ಬಿಳಿ ತುದಿಗಳನ್ನು ಎಣಿಸಿ.</translation>
    </message>
    <message>
        <source>3 tips are up. Start your hippo on square 3.</source>
        <translation>3 ತುದಿಗಳು ಮೇಲಕ್ಕಿವೆ. ನಿಮ್ಮ ನೀರಾನೆಯನ್ನು ಮನೆ 3ಕ್ಕೆ ತಂದು ಓಟ ಆರಂಭಿಸಿ.</translation>
    </message>
    <message>
        <source>Each animal at home counts −1, so your score began at −6. Now it is −5.</source>
        <translation>ಗೂಡಿನಲ್ಲಿರುವ ಪ್ರತಿ ಪ್ರಾಣಿಗೆ −1, ಹಾಗಾಗಿ ಆರಂಭದಲ್ಲಿ ನಿಮ್ಮ ಅಂಕ −6 ಇತ್ತು. ಈಗ ಅದು −5.</translation>
    </message>
    <message>
        <source>The sun takes a step after every second round. It walks to the head and back, and when it leaves the serpent the game ends.</source>
        <translation>ಪ್ರತಿ ಎರಡು ಸುತ್ತುಗಳ ನಂತರ ಸೂರ್ಯ ಒಂದು ಹೆಜ್ಜೆ ಇಡುತ್ತಾನೆ. ಅವನು ತಲೆಯವರೆಗೆ ಹೋಗಿ ಮರಳುತ್ತಾನೆ; ಸರ್ಪದಿಂದ ಹೊರಬಂದಾಗ ಆಟ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The lion and the score</source>
        <translation>ಸಿಂಹ ಮತ್ತು ಅಂಕಗಳು</translation>
    </message>
    <message>
        <source>Here is a game much later. A blue hippo stands alone near your lion. Throw.</source>
        <translation>ಇದು ಬಹಳ ಮುಂದೆ ಸಾಗಿದ ಆಟ. ನಿಮ್ಮ ಸಿಂಹದ ಬಳಿ ನೀಲಿ ನೀರಾನೆ ಒಂಟಿಯಾಗಿ ನಿಂತಿದೆ. ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>On a 0 your lion may move up to six squares, either way. Take the blue hippo for a point! A herd of two would be safe.</source>
        <translation>0 ಬಿದ್ದರೆ ನಿಮ್ಮ ಸಿಂಹ ಯಾವ ದಿಕ್ಕಿಗಾದರೂ ಆರು ಮನೆಗಳವರೆಗೆ ನಡೆಯಬಹುದು. ನೀಲಿ ನೀರಾನೆಯನ್ನು ಹಿಡಿದು ಒಂದು ಅಂಕ ಗಳಿಸಿ! ಎರಡು ಪ್ರಾಣಿಗಳ ಹಿಂಡಾಗಿದ್ದರೆ ಅದು ಸುರಕ್ಷಿತವಾಗಿರುತ್ತಿತ್ತು.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head. Your lion has left it, so there is room for your hippo.</source>
        <translation>ಪ್ರಾಣಿ ಸರಿಯಾಗಿ ತಲೆಯ ಮೇಲೆಯೇ ಬಂದು ನಿಲ್ಲಬೇಕು. ನಿಮ್ಮ ಸಿಂಹ ಅಲ್ಲಿಂದ ಹೊರಟಿದೆ, ಹಾಗಾಗಿ ನಿಮ್ಮ ನೀರಾನೆಗೆ ಜಾಗವಿದೆ.</translation>
    </message>
    <message>
        <source>A 2 is just right. Move your hippo to the head, where it turns round.</source>
        <translation>ಬೇಕಿದ್ದದ್ದೇ 2. ನಿಮ್ಮ ನೀರಾನೆಯನ್ನು ತಲೆಗೆ ನಡೆಸಿ; ಅಲ್ಲಿ ಅದು ಹಿಂದಕ್ಕೆ ತಿರುಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Your boar has been to the head and is nearly out. It needs an exact throw too.</source>
        <translation>ನಿಮ್ಮ ಕಾಡುಹಂದಿ ತಲೆಗೆ ಹೋಗಿ ಬಂದಿದೆ, ಇನ್ನೇನು ಹೊರಬರಲಿದೆ. ಅದಕ್ಕೂ ನಿಖರವಾದ ಗರ ಬೇಕು.</translation>
    </message>
    <message>
        <source>Another 2! Bring your boar out for a point.</source>
        <translation>ಮತ್ತೆ 2! ನಿಮ್ಮ ಕಾಡುಹಂದಿಯನ್ನು ಹೊರತಂದು ಒಂದು ಅಂಕ ಗಳಿಸಿ.</translation>
    </message>
    <message>
        <source>Each animal still at home at the end costs a point. A lion under the sun can be taken by an animal, for three points.</source>
        <translation>ಕೊನೆಯಲ್ಲಿ ಗೂಡಿನಲ್ಲೇ ಉಳಿದ ಪ್ರತಿ ಪ್ರಾಣಿಗೆ ಒಂದು ಅಂಕ ಕಳೆಯುತ್ತದೆ. ಸೂರ್ಯನ ಕೆಳಗಿರುವ ಸಿಂಹವನ್ನು ಪ್ರಾಣಿಯೊಂದು ಹಿಡಿಯಬಹುದು; ಅದಕ್ಕೆ ಮೂರು ಅಂಕ.</translation>
    </message>
    <message>
        <source>Most points wins. In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>ಅತಿ ಹೆಚ್ಚು ಅಂಕ ಗಳಿಸಿದವರು ಗೆಲ್ಲುತ್ತಾರೆ. ನಿಜವಾದ ಆಟದಲ್ಲಿ ಗರಗಳು ಅದೃಷ್ಟದಂತೆ ಬೀಳುತ್ತವೆ. ಆರಂಭಿಕ ಮಟ್ಟದ ಕಂಪ್ಯೂಟರ್ ಎದುರು ಆಡಲು ಸಿದ್ಧರೆ?</translation>
    </message>
    <message>
        <source>Shells and coins</source>
        <translation>ಕವಡೆಗಳು ಮತ್ತು ಕಾಯಿಗಳು</translation>
    </message>
    <message>
        <source>Vimanam is a race. You are Gold, and your three coins wait at home in the gold circle. Get them all to the gold tray first, and you win.</source>
        <translation>ವಿಮಾನಂ ಒಂದು ಓಟದ ಆಟ. ನಿಮ್ಮದು ಬಂಗಾರದ ಬಣ್ಣ. ನಿಮ್ಮ ಮೂರು ಕಾಯಿಗಳು ಗೂಡಿನಲ್ಲಿ, ಅಂದರೆ ಬಂಗಾರದ ವೃತ್ತದಲ್ಲಿ ಕಾಯುತ್ತಿವೆ. ಎಲ್ಲವನ್ನೂ ಮೊದಲು ಬಂಗಾರದ ತಟ್ಟೆಗೆ ಸೇರಿಸಿದರೆ ಗೆಲುವು ನಿಮ್ಮದು.</translation>
    </message>
    <message>
        <source>Six shells tell you how far to go. Throw them now.</source>
        <translation>ಎಷ್ಟು ದೂರ ಹೋಗಬೇಕೆಂದು ಆರು ಕವಡೆಗಳು ಹೇಳುತ್ತವೆ. ಈಗ ಅವನ್ನು ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>Count the shells that show their toothy mouth: 3 are up. But a coin needs a 1 or a 5 to come in, so you must pass.</source>
        <translation>ಹಲ್ಲಿನಂಥ ಬಾಯಿ ಕಾಣುವ ಕವಡೆಗಳನ್ನು ಎಣಿಸಿ: 3 ಮೇಲ್ಮುಖವಾಗಿವೆ. ಆದರೆ ಕಾಯಿ ಒಳಗೆ ಬರಲು 1 ಅಥವಾ 5 ಬೇಕು, ಹಾಗಾಗಿ ನೀವು ಪಾಸ್ ಮಾಡಬೇಕು.</translation>
    </message>
    <message>
        <source>Blue came in with a 1, and then moved 2. Now try again.</source>
        <translation>ನೀಲಿ 1 ಹಾಕಿ ಒಳಗೆ ಬಂತು, ಆಮೇಲೆ 2 ಮನೆ ನಡೆಯಿತು. ಈಗ ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.</translation>
    </message>
    <message>
        <source>5 mouths are up! Bring a coin in, onto your first square.</source>
        <translation>5 ಮೇಲ್ಮುಖ ಬಿದ್ದಿವೆ! ಒಂದು ಕಾಯಿಯನ್ನು ಒಳಗೆ, ನಿಮ್ಮ ಮೊದಲ ಮನೆಗೆ ತನ್ನಿ.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw. The table under the board reminds you. Throw again.</source>
        <translation>1, 5, 6 ಅಥವಾ 12 ಬಿದ್ದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ. ಹಾಸಿನ ಕೆಳಗಿನ ಕೋಷ್ಟಕ ಇದನ್ನು ನೆನಪಿಸುತ್ತದೆ. ಮತ್ತೆ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>Move your coin 4 squares along the arrows.</source>
        <translation>ನಿಮ್ಮ ಕಾಯಿಯನ್ನು ಬಾಣಗಳ ದಿಕ್ಕಿನಲ್ಲಿ 4 ಮನೆ ನಡೆಸಿ.</translation>
    </message>
    <message>
        <source>The gold line shows your route: over the bridge, once round the ring, and then inside it to your tray.</source>
        <translation>ಬಂಗಾರದ ಗೆರೆ ನಿಮ್ಮ ದಾರಿ ತೋರಿಸುತ್ತದೆ: ಸೇತುವೆ ದಾಟಿ, ವಲಯವನ್ನು ಒಮ್ಮೆ ಸುತ್ತಿ, ಆಮೇಲೆ ಅದರೊಳಗೆ ನಿಮ್ಮ ತಟ್ಟೆಗೆ.</translation>
    </message>
    <message>
        <source>Blue goes round the ring the other way. So the two of you will meet head-on!</source>
        <translation>ನೀಲಿ ಕಾಯಿಗಳು ವಲಯವನ್ನು ವಿರುದ್ಧ ದಿಕ್ಕಿನಲ್ಲಿ ಸುತ್ತುತ್ತವೆ. ಹಾಗಾಗಿ ನೀವಿಬ್ಬರೂ ಎದುರುಬದುರಾಗುತ್ತೀರಿ!</translation>
    </message>
    <message>
        <source>Cuts and the gate</source>
        <translation>ಹೊಡೆತ ಮತ್ತು ಬಾಗಿಲು</translation>
    </message>
    <message>
        <source>Here is a game a little later. A coin that lands on the other player’s coin cuts it, and sends it home. Look out: Blue is coming!</source>
        <translation>ಇದು ಸ್ವಲ್ಪ ಮುಂದೆ ಸಾಗಿದ ಆಟ. ಎದುರಾಳಿಯ ಕಾಯಿ ಇರುವ ಮನೆಗೆ ಬಂದು ನಿಂತ ಕಾಯಿ ಅದನ್ನು ಹೊಡೆದು ಗೂಡಿಗೆ ಕಳಿಸುತ್ತದೆ. ಎಚ್ಚರ: ನೀಲಿ ಬರುತ್ತಿದೆ!</translation>
    </message>
    <message>
        <source>Blue throws.</source>
        <translation>ನೀಲಿ ಗರ ಹಾಕುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Blue landed on your coin, but nothing happened. A square with a flower is safe, and nobody is cut there.</source>
        <translation>ನೀಲಿ ನಿಮ್ಮ ಕಾಯಿಯ ಮನೆಗೇ ಬಂತು, ಆದರೆ ಏನೂ ಆಗಲಿಲ್ಲ. ಹೂವಿರುವ ಮನೆಗೆ ಕಟ್ಟೆ ಎನ್ನುತ್ತಾರೆ. ಅದು ಸುರಕ್ಷಿತ; ಅಲ್ಲಿ ಯಾರನ್ನೂ ಹೊಡೆಯಲಾಗದು.</translation>
    </message>
    <message>
        <source>Your other coin waits near the gold bar with a lock. That is your gate, and it stays shut until you have cut a coin. Throw.</source>
        <translation>ನಿಮ್ಮ ಇನ್ನೊಂದು ಕಾಯಿ ಬೀಗವಿರುವ ಬಂಗಾರದ ಪಟ್ಟಿಯ ಬಳಿ ಕಾಯುತ್ತಿದೆ. ಅದೇ ನಿಮ್ಮ ಬಾಗಿಲು. ನೀವು ಒಂದು ಕಾಯಿ ಹೊಡೆಯುವವರೆಗೆ ಅದು ಮುಚ್ಚಿರುತ್ತದೆ. ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>A 4! That blue coin is not on a flower. Land on it to cut it.</source>
        <translation>4 ಬಿತ್ತು! ಆ ನೀಲಿ ಕಾಯಿ ಹೂವಿನ ಮೇಲಿಲ್ಲ. ಅದರ ಮನೆಗೆ ಹೋಗಿ ಅದನ್ನು ಹೊಡೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>The blue coin goes home, and your gate is open for good. A cut also earns another throw.</source>
        <translation>ನೀಲಿ ಕಾಯಿ ಗೂಡಿಗೆ ಹೋಗುತ್ತದೆ; ನಿಮ್ಮ ಬಾಗಿಲು ಇನ್ನು ತೆರೆದೇ ಇರುತ್ತದೆ. ಹೊಡೆದರೆ ಇನ್ನೊಂದು ಗರವೂ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Now your front coin can use this 3 to go through the gate.</source>
        <translation>ಈಗ ಮುಂದಿರುವ ನಿಮ್ಮ ಕಾಯಿ ಈ 3ನ್ನು ಬಳಸಿ ಬಾಗಿಲು ದಾಟಬಹುದು.</translation>
    </message>
    <message>
        <source>Inside the ring, your coin is nearly at the end. Blue still needs a cut to open the blue gate.</source>
        <translation>ವಲಯದೊಳಗೆ ನಿಮ್ಮ ಕಾಯಿ ಕೊನೆಯ ಹತ್ತಿರ ಬಂದಿದೆ. ನೀಲಿ ತನ್ನ ಬಾಗಿಲು ತೆರೆಯಲು ಇನ್ನೂ ಒಂದು ಕಾಯಿ ಹೊಡೆಯಬೇಕಿದೆ.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>ಹಣ್ಣು ಮಾಡುವುದು</translation>
    </message>
    <message>
        <source>Two of your coins are in the tray, and the last one is close. Throw.</source>
        <translation>ನಿಮ್ಮ ಎರಡು ಕಾಯಿಗಳು ತಟ್ಟೆಯಲ್ಲಿವೆ; ಕೊನೆಯದು ಹತ್ತಿರದಲ್ಲಿದೆ. ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 12! Move your coin past the end and into the tray. This is called bearing off.</source>
        <translation>ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲ, ಅಂದರೆ 12! ನಿಮ್ಮ ಕಾಯಿಯನ್ನು ಕೊನೆಯ ಮನೆ ದಾಟಿಸಿ ತಟ್ಟೆಗೆ ಸೇರಿಸಿ. ಇದಕ್ಕೆ ಹಣ್ಣು ಮಾಡುವುದು ಎನ್ನುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>You win! In this quick game any big throw bears a coin off. In the classic game you need the exact number.</source>
        <translation>ನೀವು ಗೆದ್ದಿರಿ! ಈ ಚುಟುಕು ಆಟದಲ್ಲಿ ಯಾವ ದೊಡ್ಡ ಗರದಿಂದಲೂ ಕಾಯಿ ಹಣ್ಣಾಗುತ್ತದೆ. ಸಾಂಪ್ರದಾಯಿಕ ಆಟದಲ್ಲಿ ನಿಖರವಾದ ಸಂಖ್ಯೆಯೇ ಬೇಕು.</translation>
    </message>
    <message>
        <source>Good choices</source>
        <translation>ಒಳ್ಳೆಯ ಆಯ್ಕೆಗಳು</translation>
    </message>
    <message>
        <source>In a real game, you choose which coin to move. Here are three choices that come up often. Throw.</source>
        <translation>ನಿಜವಾದ ಆಟದಲ್ಲಿ ಯಾವ ಕಾಯಿ ನಡೆಸಬೇಕೆಂದು ನೀವೇ ಆರಿಸುತ್ತೀರಿ. ಆಗಾಗ ಎದುರಾಗುವ ಮೂರು ಆಯ್ಕೆಗಳು ಇಲ್ಲಿವೆ. ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>A 5! You can bring a coin in, or move your front coin. Which is better?</source>
        <translation>5 ಬಿತ್ತು! ಒಂದು ಕಾಯಿಯನ್ನು ಒಳಗೆ ತರಬಹುದು, ಅಥವಾ ಮುಂದಿರುವ ಕಾಯಿಯನ್ನು ನಡೆಸಬಹುದು. ಯಾವುದು ಉತ್ತಮ?</translation>
    </message>
    <message>
        <source>Yes, bring coins in. Only a 1 or a 5 can do it, and more coins give you more chances to cut. Throw again.</source>
        <translation>ಹೌದು, ಕಾಯಿಗಳನ್ನು ಒಳಗೆ ತನ್ನಿ. ಅದು 1 ಅಥವಾ 5ರಿಂದ ಮಾತ್ರ ಸಾಧ್ಯ. ಹೆಚ್ಚು ಕಾಯಿಗಳಿದ್ದರೆ ಹೊಡೆಯಲು ಹೆಚ್ಚು ಅವಕಾಶ. ಮತ್ತೆ ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>A 3. Your gate is still shut. Which coin should move?</source>
        <translation>3 ಬಿತ್ತು. ನಿಮ್ಮ ಬಾಗಿಲು ಇನ್ನೂ ಮುಚ್ಚಿದೆ. ಯಾವ ಕಾಯಿ ನಡೆಸಬೇಕು?</translation>
    </message>
    <message>
        <source>Yes. Do not run to a shut gate. A coin that waits there has gone past the coins that it could have cut.</source>
        <translation>ಹೌದು. ಮುಚ್ಚಿದ ಬಾಗಿಲಿಗೆ ಓಡಬೇಡಿ. ಅಲ್ಲಿ ಕಾಯುವ ಕಾಯಿ, ತಾನು ಹೊಡೆಯಬಹುದಾಗಿದ್ದ ಕಾಯಿಗಳನ್ನು ದಾಟಿ ಹೋಗಿರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Now a blue coin is close behind you. Throw.</source>
        <translation>ಈಗ ಒಂದು ನೀಲಿ ಕಾಯಿ ನಿಮ್ಮ ಬೆನ್ನ ಹಿಂದೆಯೇ ಇದೆ. ಗರ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>A 2. Which move keeps you safer?</source>
        <translation>2 ಬಿತ್ತು. ಯಾವ ನಡೆ ನಿಮಗೆ ಹೆಚ್ಚು ಸುರಕ್ಷಿತ?</translation>
    </message>
    <message>
        <source>Yes. Most throws are 2, 3 or 4. So keep off the squares that are 2 to 4 ahead of an opponent, unless they have a flower.</source>
        <translation>ಹೌದು. ಹೆಚ್ಚಾಗಿ ಬೀಳುವುದು 2, 3 ಅಥವಾ 4. ಹಾಗಾಗಿ ಎದುರಾಳಿಗಿಂತ 2ರಿಂದ 4 ಮನೆ ಮುಂದೆ, ಹೂವಿಲ್ಲದಿದ್ದರೆ, ನಿಲ್ಲಬೇಡಿ.</translation>
    </message>
    <message>
        <source>Are you ready for a quick game against the beginner computer? A coach will speak up if you miss a much better move.</source>
        <translation>ಆರಂಭಿಕ ಮಟ್ಟದ ಕಂಪ್ಯೂಟರ್ ಎದುರು ಚುಟುಕು ಆಟಕ್ಕೆ ಸಿದ್ಧರೆ? ಬಹಳ ಉತ್ತಮವಾದ ನಡೆಯನ್ನು ನೀವು ತಪ್ಪಿಸಿಕೊಂಡರೆ ಕೋಚ್ ತಿಳಿಸುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>ಆಟದ ಆರಂಭ</translation>
    </message>
    <message>
        <source>All of Gold&apos;s coins are at home. What is the chance that Gold&apos;s next throw brings one onto the board?</source>
        <translation>ಬಂಗಾರದ ಎಲ್ಲ ಕಾಯಿಗಳೂ ಗೂಡಿನಲ್ಲಿವೆ. ಬಂಗಾರದ ಮುಂದಿನ ಗರದಿಂದ ಒಂದು ಕಾಯಿ ಹಾಸಿನ ಮೇಲೆ ಬರುವ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in. Of the 64 patterns of the shells, 6 make a 1 and 6 make a 5. So the chance is 12 in 64, which is 3/16, or about 19%.</source>
        <translation>1 ಅಥವಾ 5 ಮಾತ್ರ ಕಾಯಿಯನ್ನು ಒಳಗೆ ತರುತ್ತದೆ. ಕವಡೆಗಳ 64 ವಿನ್ಯಾಸಗಳ ಪೈಕಿ 6 ವಿನ್ಯಾಸಗಳಲ್ಲಿ ಗರ 1, ಇನ್ನು 6 ವಿನ್ಯಾಸಗಳಲ್ಲಿ ಗರ 5 ಬೀಳುತ್ತದೆ. ಹಾಗಾಗಿ ಸಾಧ್ಯತೆ 64ರಲ್ಲಿ 12, ಅಂದರೆ 3/16, ಅಥವಾ ಸುಮಾರು 19%.</translation>
    </message>
    <message>
        <source>The chance of a cut</source>
        <translation>ಹೊಡೆತದ ಸಾಧ್ಯತೆ</translation>
    </message>
    <message>
        <source>Blue is about to throw. What is the chance that this throw cuts Gold&apos;s coin on step 13?</source>
        <translation>ನೀಲಿ ಈಗ ಗರ ಹಾಕಲಿದೆ. ಈ ಗರವು ಹೆಜ್ಜೆ 13ರಲ್ಲಿರುವ ಬಂಗಾರದ ಕಾಯಿಯನ್ನು ಹೊಡೆಯುವ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>Blue needs a 3. Of the 64 patterns of the shells, 20 have 3 mouths up. So the chance is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>ನೀಲಿಗೆ 3 ಬೇಕು. ಕವಡೆಗಳ 64 ವಿನ್ಯಾಸಗಳ ಪೈಕಿ 20 ವಿನ್ಯಾಸಗಳಲ್ಲಿ 3 ಮೇಲ್ಮುಖಗಳಿವೆ. ಹಾಗಾಗಿ ಸಾಧ್ಯತೆ 64ರಲ್ಲಿ 20, ಅಂದರೆ 5/16, ಅಥವಾ ಸುಮಾರು 31%.</translation>
    </message>
    <message>
        <source>Is nearer more dangerous?</source>
        <translation>ಹತ್ತಿರವಿದ್ದರೆ ಹೆಚ್ಚು ಅಪಾಯವೆ?</translation>
    </message>
    <message>
        <source>Which move is safer?</source>
        <translation>ಯಾವ ನಡೆ ಹೆಚ್ಚು ಸುರಕ್ಷಿತ?</translation>
    </message>
    <message>
        <source>Gold has thrown a 2, and can move the coin on step 8 or the coin on step 12. Which move is safer from Blue&apos;s next throw?</source>
        <translation>ಬಂಗಾರಕ್ಕೆ 2 ಬಿದ್ದಿದೆ. ಹೆಜ್ಜೆ 8ರ ಕಾಯಿ ಅಥವಾ ಹೆಜ್ಜೆ 12ರ ಕಾಯಿ ನಡೆಸಬಹುದು. ನೀಲಿಯ ಮುಂದಿನ ಗರದಿಂದ ಯಾವ ನಡೆ ಹೆಚ್ಚು ಸುರಕ್ಷಿತ?</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Then only a 6 cuts, and that comes 1 time in 64. After moving from 12 to 14, a 2 cuts, and that comes 15 times in 64.</source>
        <translation>8ರಿಂದ 10ಕ್ಕೆ ನಡೆಸಿ. ಆಗ 6 ಬಿದ್ದರೆ ಮಾತ್ರ ಹೊಡೆತ; ಅದು 64ರಲ್ಲಿ 1 ಬಾರಿ ಬೀಳುತ್ತದೆ. 12ರಿಂದ 14ಕ್ಕೆ ನಡೆಸಿದರೆ 2 ಬಿದ್ದಾಗ ಹೊಡೆತ; ಅದು 64ರಲ್ಲಿ 15 ಬಾರಿ ಬೀಳುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The tempting safe square</source>
        <translation>ಆಸೆ ಹುಟ್ಟಿಸುವ ಕಟ್ಟೆ</translation>
    </message>
    <message>
        <source>Gold has thrown a 3. The coin on step 9 can land on a safe square. Is that the safest move against Blue&apos;s next throw?</source>
        <translation>ಬಂಗಾರಕ್ಕೆ 3 ಬಿದ್ದಿದೆ. ಹೆಜ್ಜೆ 9ರ ಕಾಯಿ ಕಟ್ಟೆ ಸೇರಬಹುದು. ನೀಲಿಯ ಮುಂದಿನ ಗರದ ಎದುರು ಅದೇ ಅತ್ಯಂತ ಸುರಕ್ಷಿತ ನಡೆಯೆ?</translation>
    </message>
    <message>
        <source>No. Moving from 9 to 12 leaves the other coin in the open, where a 2 cuts it 15 times in 64. Moving from 13 to 16 jumps past Blue&apos;s coin, which cannot turn back, so the chance of a cut on the next throw is 0.</source>
        <translation>ಅಲ್ಲ. 9ರಿಂದ 12ಕ್ಕೆ ನಡೆಸಿದರೆ ಇನ್ನೊಂದು ಕಾಯಿಗೆ ರಕ್ಷಣೆ ಇರುವುದಿಲ್ಲ; 64ರಲ್ಲಿ 15 ಬಾರಿ 2 ಬಿದ್ದು ಅದು ಹೊಡೆತ ತಿನ್ನುತ್ತದೆ. 13ರಿಂದ 16ಕ್ಕೆ ನಡೆಸಿದರೆ ಅದು ನೀಲಿ ಕಾಯಿಯನ್ನು ದಾಟುತ್ತದೆ. ನೀಲಿ ಕಾಯಿ ಹಿಂದೆ ತಿರುಗಲಾರದು, ಹಾಗಾಗಿ ಮುಂದಿನ ಗರದಲ್ಲಿ ಹೊಡೆತದ ಸಾಧ್ಯತೆ 0.</translation>
    </message>
    <message>
        <source>Two hunters</source>
        <translation>ಇಬ್ಬರು ಬೇಟೆಗಾರರು</translation>
    </message>
    <message>
        <source>One coin needs a 2 and the other needs a 4. Each of those comes 15 times in 64, and a throw cannot be both, so we add them. The chance is 30 in 64, which is 15/32, or about 47%.</source>
        <translation>ಒಂದು ಕಾಯಿಗೆ 2 ಬೇಕು, ಇನ್ನೊಂದಕ್ಕೆ 4. ಇವು ತಲಾ 64ರಲ್ಲಿ 15 ಬಾರಿ ಬೀಳುತ್ತವೆ. ಒಂದೇ ಗರ ಎರಡೂ ಆಗಲಾರದು, ಹಾಗಾಗಿ ಕೂಡುತ್ತೇವೆ. ಸಾಧ್ಯತೆ 64ರಲ್ಲಿ 30, ಅಂದರೆ 15/32, ಅಥವಾ ಸುಮಾರು 47%.</translation>
    </message>
    <message>
        <source>Do not forget the extra throw</source>
        <translation>ಹೆಚ್ಚುವರಿ ಗರವನ್ನು ಮರೆಯಬೇಡಿ</translation>
    </message>
    <message>
        <source>Blue can cut Gold&apos;s last coin with a 2. Is there another way to cut it in this turn? What is the chance for the whole turn?</source>
        <translation>2 ಬಿದ್ದರೆ ನೀಲಿ ಬಂಗಾರದ ಕೊನೆಯ ಕಾಯಿಯನ್ನು ಹೊಡೆಯಬಹುದು. ಇದೇ ಸರದಿಯಲ್ಲಿ ಅದನ್ನು ಹೊಡೆಯಲು ಬೇರೆ ರೀತಿ ಇದೆಯೆ? ಇಡೀ ಸರದಿಯಲ್ಲಿ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>Yes: a 1 earns another throw, so a 1 and then a 1 cuts it too. The next throw alone cuts 15 times in 64, or about 23%. With the extra throw the chance grows to 249/1024, or about 24%.</source>
        <translation>ಇದೆ: 1 ಬಿದ್ದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ, ಹಾಗಾಗಿ 1ರ ನಂತರ ಮತ್ತೆ 1 ಬಿದ್ದರೂ ಹೊಡೆಯಬಹುದು. ಮುಂದಿನ ಗರವೊಂದೇ 64ರಲ್ಲಿ 15 ಬಾರಿ, ಅಂದರೆ ಸುಮಾರು 23% ಹೊಡೆಯುತ್ತದೆ. ಹೆಚ್ಚುವರಿ ಗರ ಸೇರಿದರೆ ಸಾಧ್ಯತೆ 249/1024, ಅಂದರೆ ಸುಮಾರು 24% ಆಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Why can this coin not move?</source>
        <translation>ಈ ಕಾಯಿ ಏಕೆ ನಡೆಯಲಾರದು?</translation>
    </message>
    <message>
        <source>Gold has thrown a 3, and nothing stands in front of the coin on step 28. Why must Gold pass?</source>
        <translation>ಬಂಗಾರಕ್ಕೆ 3 ಬಿದ್ದಿದೆ. ಹೆಜ್ಜೆ 28ರ ಕಾಯಿಯ ಮುಂದೆ ಏನೂ ನಿಂತಿಲ್ಲ. ಆದರೂ ಬಂಗಾರ ಏಕೆ ಪಾಸ್ ಮಾಡಬೇಕು?</translation>
    </message>
    <message>
        <source>Gold has not cut a coin yet, so Gold&apos;s gate is shut, and no coin may land on step 30 or beyond. The coins at home cannot move either, because they need a 1 or a 5.</source>
        <translation>ಬಂಗಾರ ಇನ್ನೂ ಕಾಯಿ ಹೊಡೆದಿಲ್ಲ, ಹಾಗಾಗಿ ಅದರ ಬಾಗಿಲು ಮುಚ್ಚಿದೆ. ಯಾವ ಕಾಯಿಯೂ ಹೆಜ್ಜೆ 30ಕ್ಕೆ ಅಥವಾ ಅದರಾಚೆ ಹೋಗುವಂತಿಲ್ಲ. ಗೂಡಿನಲ್ಲಿರುವ ಕಾಯಿಗಳೂ ನಡೆಯಲಾರವು, ಏಕೆಂದರೆ ಅವಕ್ಕೆ 1 ಅಥವಾ 5 ಬೇಕು.</translation>
    </message>
    <message>
        <source>A truce</source>
        <translation>ರಾಜಿ</translation>
    </message>
    <message>
        <source>Nobody has cut a coin, so both gates are shut. Gold has thrown a 2. What happens if Gold moves the coin on step 16?</source>
        <translation>ಯಾರೂ ಕಾಯಿ ಹೊಡೆದಿಲ್ಲ, ಹಾಗಾಗಿ ಎರಡೂ ಬಾಗಿಲುಗಳು ಮುಚ್ಚಿವೆ. ಬಂಗಾರಕ್ಕೆ 2 ಬಿದ್ದಿದೆ. ಬಂಗಾರ ಹೆಜ್ಜೆ 16ರ ಕಾಯಿಯನ್ನು ನಡೆಸಿದರೆ ಏನಾಗುತ್ತದೆ?</translation>
    </message>
    <message>
        <source>It goes from 16 to 18, and now the two sides have passed each other. Nobody could ever cut, so the game could never end. There is a truce, and both gates open.</source>
        <translation>ಅದು 16ರಿಂದ 18ಕ್ಕೆ ಹೋಗುತ್ತದೆ; ಈಗ ಎರಡೂ ಪಕ್ಷಗಳು ಒಂದನ್ನೊಂದು ದಾಟಿವೆ. ಇನ್ನು ಯಾರೂ ಹೊಡೆಯಲಾಗದು, ಹಾಗಾಗಿ ಆಟ ಮುಗಿಯುತ್ತಲೇ ಇರಲಿಲ್ಲ. ಆದ್ದರಿಂದ ರಾಜಿಯಾಗಿ, ಎರಡೂ ಬಾಗಿಲುಗಳು ತೆರೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>So near the end</source>
        <translation>ಕೊನೆಗೆ ಎಷ್ಟು ಹತ್ತಿರ</translation>
    </message>
    <message>
        <source>Gold&apos;s last coin is on step 59, and Gold has thrown a 4. Why has Gold not won? What is the chance of winning with a single throw from here?</source>
        <translation>ಬಂಗಾರದ ಕೊನೆಯ ಕಾಯಿ ಹೆಜ್ಜೆ 59ರಲ್ಲಿದೆ; ಬಂಗಾರಕ್ಕೆ 4 ಬಿದ್ದಿದೆ. ಆದರೂ ಬಂಗಾರ ಏಕೆ ಗೆದ್ದಿಲ್ಲ? ಇಲ್ಲಿಂದ ಒಂದೇ ಗರದಲ್ಲಿ ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>A coin needs an exact throw to leave the board, and a 4 is too big. This coin needs a 3. The chance of that is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>ಕಾಯಿ ಹಣ್ಣಾಗಲು ನಿಖರವಾದ ಗರ ಬೇಕು; 4 ದೊಡ್ಡದಾಯಿತು. ಈ ಕಾಯಿಗೆ 3 ಬೇಕು. ಅದರ ಸಾಧ್ಯತೆ 64ರಲ್ಲಿ 20, ಅಂದರೆ 5/16, ಅಥವಾ ಸುಮಾರು 31%.</translation>
    </message>
    <message>
        <source>Safety in pairs</source>
        <translation>ಜೋಡಿಯಲ್ಲಿ ರಕ್ಷಣೆ</translation>
    </message>
    <message>
        <source>This is Amdavad, with four shells. Gold has a pair on step 5 and a single token on step 6. Which can Blue&apos;s next throw kill?</source>
        <translation>ಇದು ನಾಲ್ಕು ಕವಡೆಗಳ ಅಮ್ದಾವಾದ್. ಹೆಜ್ಜೆ 5ರಲ್ಲಿ ಬಂಗಾರದ ಜೋಡಿ ಇದೆ, ಹೆಜ್ಜೆ 6ರಲ್ಲಿ ಒಂಟಿ ಕಾಯಿ ಇದೆ. ನೀಲಿಯ ಮುಂದಿನ ಗರ ಯಾವುದನ್ನು ಹೊಡೆಯಬಹುದು?</translation>
    </message>
    <message>
        <source>Only the single token. A pair cannot be killed, so its risk is 0. The token on step 6 is killed by a 3, which comes 4 times in 16. That is 1/4, or 25%.</source>
        <translation>ಒಂಟಿ ಕಾಯಿಯನ್ನು ಮಾತ್ರ. ಜೋಡಿಯನ್ನು ಹೊಡೆಯಲಾಗದು, ಹಾಗಾಗಿ ಅದರ ಅಪಾಯ 0. ಹೆಜ್ಜೆ 6ರ ಕಾಯಿಯನ್ನು ಹೊಡೆಯಲು 3 ಬೇಕು; ಅದು 16ರಲ್ಲಿ 4 ಬಾರಿ ಬೀಳುತ್ತದೆ. ಅಂದರೆ 1/4, ಅಥವಾ 25%.</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>ಯಾವ ಗರ ಅತಿ ಹೆಚ್ಚು ಬೀಳುತ್ತದೆ?</translation>
    </message>
    <message>
        <source>Play, guess, throw real shells, and find out why by counting.</source>
        <translation>ಆಡಿ, ಊಹಿಸಿ, ನಿಜವಾದ ಕವಡೆ ಹಾಕಿ, ಎಣಿಸಿ ಕಾರಣ ತಿಳಿಯಿರಿ.</translation>
    </message>
    <message>
        <source>Each pair needs a tally sheet, a pencil and six cowrie shells. Six dice will do: count a 1, 3 or 5 as a mouth up.</source>
        <translation>ಪ್ರತಿ ಜೋಡಿಗೆ ತಾಳೆ ಹಾಳೆ, ಪೆನ್ಸಿಲ್ ಮತ್ತು ಆರು ಕವಡೆ ಬೇಕು. ಆರು ದಾಳಗಳೂ ಆದೀತು: 1, 3 ಅಥವಾ 5 ಬಿದ್ದರೆ ಮೇಲ್ಮುಖ ಎಂದು ಎಣಿಸಿ.</translation>
    </message>
    <message>
        <source>Where the game is from</source>
        <translation>ಆಟ ಎಲ್ಲಿಯದು</translation>
    </message>
    <message>
        <source>Read the slides together. Ask who plays a board game at home, and what they throw.</source>
        <translation>ಸ್ಲೈಡುಗಳನ್ನು ಒಟ್ಟಿಗೆ ಓದಿ. ಮನೆಯಲ್ಲಿ ಯಾರು ಹಾಸು ಆಟ ಆಡುತ್ತಾರೆ, ಗರಕ್ಕೆ ಏನು ಬಳಸುತ್ತಾರೆ ಎಂದು ಕೇಳಿ.</translation>
    </message>
    <message>
        <source>Vimanam is a race game from South India. Two sides race their coins by throwing six cowrie shells.</source>
        <translation>ವಿಮಾನಂ ದಕ್ಷಿಣ ಭಾರತದ ಓಟದ ಆಟ. ಎರಡು ಪಕ್ಷಗಳು ಆರು ಕವಡೆ ಹಾಕಿ ತಮ್ಮ ಕಾಯಿಗಳನ್ನು ಓಡಿಸುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Some boards are made of cloth. A king of Mysore loved board games, and games are painted on the walls of a palace there.</source>
        <translation>ಕೆಲವು ಹಾಸುಗಳನ್ನು ಬಟ್ಟೆಯಿಂದ ಮಾಡುತ್ತಾರೆ. ಮೈಸೂರಿನ ಒಬ್ಬ ರಾಜರಿಗೆ ಹಾಸು ಆಟಗಳೆಂದರೆ ಬಹಳ ಪ್ರೀತಿ. ಅಲ್ಲಿನ ಒಂದು ಅರಮನೆಯ ಗೋಡೆಗಳ ಮೇಲೆ ಆಟಗಳ ಚಿತ್ರಗಳಿವೆ.</translation>
    </message>
    <message>
        <source>Some families throw shells, and some throw stick dice. What do you throw when you play at home?</source>
        <translation>ಕೆಲವು ಕುಟುಂಬಗಳು ಕವಡೆ ಹಾಕುತ್ತವೆ, ಕೆಲವು ಕಡ್ಡಿ ದಾಳ. ಮನೆಯಲ್ಲಿ ಆಡುವಾಗ ನೀವು ಏನು ಹಾಕುತ್ತೀರಿ?</translation>
    </message>
    <message>
        <source>The four rules</source>
        <translation>ನಾಲ್ಕು ನಿಯಮಗಳು</translation>
    </message>
    <message>
        <source>Read each rule aloud, and point at its picture.</source>
        <translation>ಪ್ರತಿ ನಿಯಮವನ್ನು ಗಟ್ಟಿಯಾಗಿ ಓದಿ, ಅದರ ಚಿತ್ರ ತೋರಿಸಿ.</translation>
    </message>
    <message>
        <source>Rule 1. Count the shells that land mouth up, and move one coin that far. None up counts 12.</source>
        <translation>ನಿಯಮ 1: ಮೇಲ್ಮುಖ ಬಿದ್ದ ಕವಡೆಗಳನ್ನು ಎಣಿಸಿ, ಒಂದು ಕಾಯಿಯನ್ನು ಅಷ್ಟು ಮನೆ ನಡೆಸಿ. ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲದಿದ್ದರೆ 12.</translation>
    </message>
    <message>
        <source>Rule 2. A 1 or a 5 brings a coin in. A 1, 5, 6 or 12 earns another throw.</source>
        <translation>ನಿಯಮ 2: 1 ಅಥವಾ 5 ಬಿದ್ದರೆ ಕಾಯಿ ಒಳಗೆ ಬರುತ್ತದೆ. 1, 5, 6 ಅಥವಾ 12 ಬಿದ್ದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Rule 3. Land on the other team’s coin to cut it and send it home. The flowers are safe.</source>
        <translation>ನಿಯಮ 3: ಎದುರಾಳಿ ತಂಡದ ಕಾಯಿ ಇರುವ ಮನೆಗೆ ಬಂದು, ಅದನ್ನು ಹೊಡೆದು ಗೂಡಿಗೆ ಕಳಿಸಿ. ಹೂವಿನ ಮನೆಗಳು (ಕಟ್ಟೆಗಳು) ಸುರಕ್ಷಿತ.</translation>
    </message>
    <message>
        <source>Rule 4. Your gate opens with your first cut. The first team with all three coins off wins.</source>
        <translation>ನಿಯಮ 4: ನೀವು ಮೊದಲ ಬಾರಿ ಹೊಡೆದಾಗ ನಿಮ್ಮ ಬಾಗಿಲು ತೆರೆಯುತ್ತದೆ. ಮೂರೂ ಕಾಯಿಗಳನ್ನು ಮೊದಲು ಹಣ್ಣು ಮಾಡಿದ ತಂಡ ಗೆಲ್ಲುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Two teams play</source>
        <translation>ಎರಡು ತಂಡಗಳ ಆಟ</translation>
    </message>
    <message>
        <source>The screen says whose throw it is. Forward throws, back marks another move, and forward plays it. To stop early, press back before a throw. The game is kept.</source>
        <translation>ಯಾರ ಗರ ಎಂದು ಪರದೆ ಹೇಳುತ್ತದೆ. “ಮುಂದೆ” ಗರ ಹಾಕುತ್ತದೆ, “ಹಿಂದೆ” ಬೇರೆ ನಡೆಯನ್ನು ಗುರುತಿಸುತ್ತದೆ, “ಮುಂದೆ” ಅದನ್ನು ಆಡುತ್ತದೆ. ಬೇಗ ನಿಲ್ಲಿಸಲು ಗರ ಹಾಕುವ ಮೊದಲು “ಹಿಂದೆ” ಒತ್ತಿ. ಆಟ ಉಳಿದಿರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in, and those come about once in five throws.</source>
        <translation>1 ಅಥವಾ 5 ಮಾತ್ರ ಕಾಯಿಯನ್ನು ಒಳಗೆ ತರುತ್ತದೆ. ಅವು ಸುಮಾರು ಐದು ಗರಗಳಿಗೊಮ್ಮೆ ಬೀಳುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Was it hard to bring a coin in? Which throws did we see most?</source>
        <translation>ಕಾಯಿಯನ್ನು ಒಳಗೆ ತರುವುದು ಕಷ್ಟವಾಯಿತೆ? ಯಾವ ಗರಗಳು ಹೆಚ್ಚು ಬಿದ್ದವು?</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>ಊಹಿಸಿ</translation>
    </message>
    <message>
        <source>Take a show of hands for each throw, and type the counts.</source>
        <translation>ಪ್ರತಿ ಗರಕ್ಕೂ ಕೈ ಎತ್ತಿಸಿ, ಎಣಿಕೆಗಳನ್ನು ಟೈಪ್ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>Pairs throw</source>
        <translation>ಜೋಡಿಗಳಿಂದ ಗರ</translation>
    </message>
    <message>
        <source>Hand out the numbered sheets, and start the clock. Go on to the table, and type each pair’s counts in its own row as it finishes.</source>
        <translation>ಸಂಖ್ಯೆ ಹಾಕಿದ ಹಾಳೆಗಳನ್ನು ಹಂಚಿ, ಗಡಿಯಾರ ಶುರುಮಾಡಿ. ಕೋಷ್ಟಕಕ್ಕೆ ಹೋಗಿ, ಪ್ರತಿ ಜೋಡಿ ಮುಗಿಸಿದಂತೆ ಅದರ ಎಣಿಕೆಗಳನ್ನು ಅದರದೇ ಸಾಲಿನಲ್ಲಿ ಟೈಪ್ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>Throw and tally! When you finish, tell us your sheet’s number and your counts.</source>
        <translation>ಗರ ಹಾಕಿ, ತಾಳೆ ಗುರುತು ಮಾಡಿ! ಮುಗಿದಾಗ ನಿಮ್ಮ ಹಾಳೆಯ ಸಂಖ್ಯೆ ಮತ್ತು ಎಣಿಕೆಗಳನ್ನು ಹೇಳಿ.</translation>
    </message>
    <message>
        <source>Pool the results</source>
        <translation>ಫಲಿತಾಂಶಗಳನ್ನು ಒಟ್ಟುಗೂಡಿಸಿ</translation>
    </message>
    <message>
        <source>Ask whether the class guessed right, and why one pair’s counts differ from the chart.</source>
        <translation>ತರಗತಿಯ ಊಹೆ ಸರಿಯಾಯಿತೆ, ಒಂದು ಜೋಡಿಯ ಎಣಿಕೆಗಳು ನಕ್ಷೆಗಿಂತ ಏಕೆ ಬೇರೆಯಾಗಿವೆ ಎಂದು ಕೇಳಿ.</translation>
    </message>
    <message>
        <source>With fair shells, 3 mouths up is the commonest. A few throws vary a lot, and many throws settle down.</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಲ್ಲಿ 3 ಮೇಲ್ಮುಖ ಅತಿ ಹೆಚ್ಚು ಬೀಳುತ್ತದೆ. ಕೆಲವೇ ಗರಗಳಲ್ಲಿ ಬಹಳ ಏರುಪೇರು ಇರುತ್ತದೆ; ಗರಗಳು ಹೆಚ್ಚಾದಂತೆ ಫಲಿತಾಂಶ ಸ್ಥಿರವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>ರೀತಿಗಳನ್ನು ಎಣಿಸಿ</translation>
    </message>
    <message>
        <source>Ask in how many ways no shell can be up, then one, then two. Pairs fill in the table of the ways. Forward reveals each column.</source>
        <translation>ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲದೆ, ಆಮೇಲೆ ಒಂದು, ಆಮೇಲೆ ಎರಡು ಮೇಲ್ಮುಖವಾಗಿ ಎಷ್ಟು ರೀತಿಗಳಲ್ಲಿ ಬೀಳಬಹುದೆಂದು ಕೇಳಿ. ಜೋಡಿಗಳು ರೀತಿಗಳ ಕೋಷ್ಟಕ ತುಂಬಲಿ. “ಮುಂದೆ” ಒಂದೊಂದೇ ಕಂಬಸಾಲನ್ನು ತೋರಿಸುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>1, 6, 15, 20, 15, 6 and 1, which make 64. Three is commonest because it has the most ways.</source>
        <translation>1, 6, 15, 20, 15, 6 ಮತ್ತು 1; ಒಟ್ಟು 64. ಮೂರಕ್ಕೆ ಅತಿ ಹೆಚ್ಚು ರೀತಿಗಳಿರುವುದರಿಂದ ಅದೇ ಅತಿ ಹೆಚ್ಚು ಬೀಳುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>ನಮ್ಮ ಕವಡೆಗಳು ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
    <message>
        <source>Take a vote, and then reveal the answer.</source>
        <translation>ಮತಕ್ಕೆ ಹಾಕಿ, ಆಮೇಲೆ ಉತ್ತರ ತೋರಿಸಿ.</translation>
    </message>
    <message>
        <source>If 50% lies inside the range, our throws give no reason to doubt the shells. That does not prove that they are fair.</source>
        <translation>50% ಈ ವ್ಯಾಪ್ತಿಯೊಳಗಿದ್ದರೆ, ಕವಡೆಗಳನ್ನು ಸಂಶಯಿಸಲು ನಮ್ಮ ಗರಗಳಲ್ಲಿ ಕಾರಣವಿಲ್ಲ. ಆದರೆ ಅವು ನಿಷ್ಪಕ್ಷಪಾತವೆಂದು ಇದರಿಂದ ಸಾಬೀತಾಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Pairs count how far away Blue would be after each move, and look up the ways of that throw.</source>
        <translation>ಪ್ರತಿ ನಡೆಯ ನಂತರ ನೀಲಿ ಎಷ್ಟು ದೂರ ಇರುತ್ತದೆಂದು ಜೋಡಿಗಳು ಎಣಿಸಿ, ಆ ಗರದ ರೀತಿಗಳನ್ನು ಕೋಷ್ಟಕದಲ್ಲಿ ನೋಡಲಿ.</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Its risk is 1 in 64, and the other move’s is 15 in 64.</source>
        <translation>8ರಿಂದ 10ಕ್ಕೆ ನಡೆಸಿ. ಅದರ ಅಪಾಯ 64ರಲ್ಲಿ 1; ಇನ್ನೊಂದು ನಡೆಯದು 64ರಲ್ಲಿ 15.</translation>
    </message>
    <message>
        <source>Why is 3 the commonest throw? Tell your partner in one sentence.</source>
        <translation>3 ಏಕೆ ಅತಿ ಹೆಚ್ಚು ಬೀಳುತ್ತದೆ? ನಿಮ್ಮ ಜೊತೆಗಾರರಿಗೆ ಒಂದು ವಾಕ್ಯದಲ್ಲಿ ಹೇಳಿ.</translation>
    </message>
    <message>
        <source>More patterns of the shells make a 3 than any other throw.</source>
        <translation>ಬೇರೆ ಯಾವ ಗರಕ್ಕಿಂತಲೂ 3ಕ್ಕೆ ಕವಡೆಗಳ ಹೆಚ್ಚು ವಿನ್ಯಾಸಗಳಿವೆ.</translation>
    </message>
    <message>
        <source>How big is the risk?</source>
        <translation>ಅಪಾಯ ಎಷ್ಟು ದೊಡ್ಡದು?</translation>
    </message>
    <message>
        <source>Use the ways of each throw to find the safer move.</source>
        <translation>ಪ್ರತಿ ಗರದ ರೀತಿಗಳನ್ನು ಬಳಸಿ ಹೆಚ್ಚು ಸುರಕ್ಷಿತ ನಡೆಯನ್ನು ಕಂಡುಹಿಡಿಯಿರಿ.</translation>
    </message>
    <message>
        <source>Each pair needs the worksheets and a pencil. Teach the first lesson before this one.</source>
        <translation>ಪ್ರತಿ ಜೋಡಿಗೆ ಅಭ್ಯಾಸ ಹಾಳೆಗಳು ಮತ್ತು ಪೆನ್ಸಿಲ್ ಬೇಕು. ಇದಕ್ಕೆ ಮುಂಚೆ ಮೊದಲ ಪಾಠವನ್ನು ಕಲಿಸಿ.</translation>
    </message>
    <message>
        <source>Remember the game</source>
        <translation>ಆಟವನ್ನು ನೆನಪಿಸಿಕೊಳ್ಳಿ</translation>
    </message>
    <message>
        <source>Ask for each rule before you read it.</source>
        <translation>ಪ್ರತಿ ನಿಯಮವನ್ನು ಓದುವ ಮೊದಲು ಮಕ್ಕಳನ್ನು ಕೇಳಿ.</translation>
    </message>
    <message>
        <source>Remember the ways</source>
        <translation>ರೀತಿಗಳನ್ನು ನೆನಪಿಸಿಕೊಳ್ಳಿ</translation>
    </message>
    <message>
        <source>Ask for each column before you reveal it.</source>
        <translation>ಪ್ರತಿ ಕಂಬಸಾಲನ್ನು ತೋರಿಸುವ ಮೊದಲು ಮಕ್ಕಳನ್ನು ಕೇಳಿ.</translation>
    </message>
    <message>
        <source>From ways to a chance</source>
        <translation>ರೀತಿಗಳಿಂದ ಸಾಧ್ಯತೆಗೆ</translation>
    </message>
    <message>
        <source>Pairs count the squares between the coins, and look up the ways of that throw.</source>
        <translation>ಜೋಡಿಗಳು ಕಾಯಿಗಳ ನಡುವಿನ ದೂರವನ್ನು ಮನೆಗಳಲ್ಲಿ ಎಣಿಸಿ, ಆ ಗರದ ರೀತಿಗಳನ್ನು ಕೋಷ್ಟಕದಲ್ಲಿ ನೋಡಲಿ.</translation>
    </message>
    <message>
        <source>Bringing a coin in: 12 in 64. The cut: 20 in 64.</source>
        <translation>ಕಾಯಿ ಒಳಗೆ ತರುವುದು: 64ರಲ್ಲಿ 12. ಹೊಡೆತ: 64ರಲ್ಲಿ 20.</translation>
    </message>
    <message>
        <source>The risk to a coin is the chance that it is cut. Count the squares, and then count the ways.</source>
        <translation>ಕಾಯಿಯ ಅಪಾಯ ಎಂದರೆ ಅದು ಹೊಡೆತ ತಿನ್ನುವ ಸಾಧ್ಯತೆ. ಮೊದಲು ಮನೆಗಳನ್ನು, ಆಮೇಲೆ ರೀತಿಗಳನ್ನು ಎಣಿಸಿ.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>ಹತ್ತಿರವೋ ದೂರವೋ?</translation>
    </message>
    <message>
        <source>Take a vote before anyone counts.</source>
        <translation>ಯಾರಾದರೂ ಎಣಿಸುವ ಮೊದಲೇ ಮತಕ್ಕೆ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>The further coin: 20 in 64, against 6 in 64.</source>
        <translation>ದೂರದ ಕಾಯಿ: 64ರಲ್ಲಿ 20. ಇನ್ನೊಂದಕ್ಕೆ 64ರಲ್ಲಿ 6.</translation>
    </message>
    <message>
        <source>Adding the ways</source>
        <translation>ರೀತಿಗಳನ್ನು ಕೂಡುವುದು</translation>
    </message>
    <message>
        <source>Ask whether one throw can be both a 2 and a 4.</source>
        <translation>ಒಂದೇ ಗರ 2 ಮತ್ತು 4 ಎರಡೂ ಆಗಬಹುದೆ ಎಂದು ಕೇಳಿ.</translation>
    </message>
    <message>
        <source>It cannot, so we add: 15 and 15 make 30 in 64.</source>
        <translation>ಆಗಲಾರದು, ಹಾಗಾಗಿ ಕೂಡುತ್ತೇವೆ: 15 ಮತ್ತು 15 ಸೇರಿ 64ರಲ್ಲಿ 30.</translation>
    </message>
    <message>
        <source>Choose the safer move</source>
        <translation>ಹೆಚ್ಚು ಸುರಕ್ಷಿತ ನಡೆ ಆರಿಸಿ</translation>
    </message>
    <message>
        <source>Pairs work out the risk after each move, and then vote.</source>
        <translation>ಜೋಡಿಗಳು ಪ್ರತಿ ನಡೆಯ ನಂತರದ ಅಪಾಯವನ್ನು ಲೆಕ್ಕ ಹಾಕಿ, ಆಮೇಲೆ ಮತ ಹಾಕಲಿ.</translation>
    </message>
    <message>
        <source>First, 8 to 10, with a risk of 1 in 64. Then 13 to 16, with no risk at all.</source>
        <translation>ಮೊದಲು 8ರಿಂದ 10; ಅಪಾಯ 64ರಲ್ಲಿ 1. ಆಮೇಲೆ 13ರಿಂದ 16; ಅಪಾಯವೇ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>Play with the risk in view</source>
        <translation>ಅಪಾಯವನ್ನು ನೋಡುತ್ತಾ ಆಡಿ</translation>
    </message>
    <message>
        <source>Before each choice, the team says which move is safer, and why. To stop early, press back before a throw.</source>
        <translation>ಪ್ರತಿ ಆಯ್ಕೆಯ ಮೊದಲು, ಯಾವ ನಡೆ ಹೆಚ್ಚು ಸುರಕ್ಷಿತ ಮತ್ತು ಏಕೆ ಎಂದು ತಂಡ ಹೇಳಲಿ. ಬೇಗ ನಿಲ್ಲಿಸಲು ಗರ ಹಾಕುವ ಮೊದಲು “ಹಿಂದೆ” ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>What did we learn?</source>
        <translation>ನಾವು ಏನು ಕಲಿತೆವು?</translation>
    </message>
    <message>
        <source>Let pairs talk before you show the answer.</source>
        <translation>ಉತ್ತರ ತೋರಿಸುವ ಮೊದಲು ಜೋಡಿಗಳು ಚರ್ಚಿಸಲಿ.</translation>
    </message>
    <message>
        <source>Yes. A small risk is not zero, so one unlucky throw does not make a good choice bad.</source>
        <translation>ಹೌದು. ಸಣ್ಣ ಅಪಾಯ ಎಂದರೆ ಸೊನ್ನೆಯಲ್ಲ. ಹಾಗಾಗಿ ಒಂದು ದುರದೃಷ್ಟದ ಗರದಿಂದ ಒಳ್ಳೆಯ ಆಯ್ಕೆ ಕೆಟ್ಟದಾಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>You choose the safer move, and your coin is still cut. Was it a good choice?</source>
        <translation>ನೀವು ಹೆಚ್ಚು ಸುರಕ್ಷಿತ ನಡೆ ಆರಿಸಿದಿರಿ, ಆದರೂ ನಿಮ್ಮ ಕಾಯಿ ಹೊಡೆತ ತಿಂದಿತು. ಅದು ಒಳ್ಳೆಯ ಆಯ್ಕೆಯಾಗಿತ್ತೆ?</translation>
    </message>
    <message>
        <source>A coin is on step 7. It moves 5, then 6, then 3. Which step is it on now?</source>
        <translation>ಒಂದು ಕಾಯಿ ಹೆಜ್ಜೆ 7ರಲ್ಲಿದೆ. ಅದು 5, ಆಮೇಲೆ 6, ಆಮೇಲೆ 3 ಮನೆ ನಡೆಯುತ್ತದೆ. ಈಗ ಅದು ಯಾವ ಹೆಜ್ಜೆಯಲ್ಲಿದೆ?</translation>
    </message>
    <message>
        <source>21, because 7 + 5 + 6 + 3 = 21.</source>
        <translation>21, ಏಕೆಂದರೆ 7 + 5 + 6 + 3 = 21.</translation>
    </message>
    <message>
        <source>Three shells can each land mouth up or mouth down. How many different patterns can they make?</source>
        <translation>ಮೂರು ಕವಡೆಗಳಲ್ಲಿ ಪ್ರತಿಯೊಂದೂ ಮೇಲ್ಮುಖ ಅಥವಾ ಕೆಳಮುಖ ಬೀಳಬಹುದು. ಅವುಗಳಿಂದ ಎಷ್ಟು ಬೇರೆ ಬೇರೆ ವಿನ್ಯಾಸಗಳು ಆಗಬಹುದು?</translation>
    </message>
    <message>
        <source>8, because 2 × 2 × 2 = 8.</source>
        <translation>8, ಏಕೆಂದರೆ 2 × 2 × 2 = 8.</translation>
    </message>
    <message>
        <source>Six shells make 64 patterns. How many patterns do seven shells make?</source>
        <translation>ಆರು ಕವಡೆಗಳಿಂದ 64 ವಿನ್ಯಾಸಗಳಾಗುತ್ತವೆ. ಏಳು ಕವಡೆಗಳಿಂದ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>128, because 64 × 2 = 128. The new shell can land two ways with each old pattern.</source>
        <translation>128, ಏಕೆಂದರೆ 64 × 2 = 128. ಪ್ರತಿ ಹಳೆಯ ವಿನ್ಯಾಸದ ಜೊತೆ ಹೊಸ ಕವಡೆ ಎರಡು ರೀತಿ ಬೀಳಬಹುದು.</translation>
    </message>
    <message>
        <source>What comes next: 1, 3, 6, 10, 15?</source>
        <translation>ಮುಂದಿನ ಸಂಖ್ಯೆ ಯಾವುದು: 1, 3, 6, 10, 15?</translation>
    </message>
    <message>
        <source>21, because the jumps grow by one and 15 + 6 = 21.</source>
        <translation>21, ಏಕೆಂದರೆ ಅಂತರ ಒಂದೊಂದೇ ಹೆಚ್ಚುತ್ತದೆ ಮತ್ತು 15 + 6 = 21.</translation>
    </message>
    <message>
        <source>Five players each shake hands once with every other player. How many handshakes is that?</source>
        <translation>ಐದು ಆಟಗಾರರಲ್ಲಿ ಪ್ರತಿಯೊಬ್ಬರೂ ಉಳಿದ ಪ್ರತಿಯೊಬ್ಬರ ಜೊತೆ ಒಮ್ಮೆ ಕೈಕುಲುಕುತ್ತಾರೆ. ಒಟ್ಟು ಎಷ್ಟು ಬಾರಿ ಕೈಕುಲುಕಿದಂತಾಯಿತು?</translation>
    </message>
    <message>
        <source>10, because 4 + 3 + 2 + 1 = 10.</source>
        <translation>10, ಏಕೆಂದರೆ 4 + 3 + 2 + 1 = 10.</translation>
    </message>
    <message>
        <source>Two bowls hold 30 shells between them. One holds 6 more than the other. How many are in the fuller bowl?</source>
        <translation>ಎರಡು ಬಟ್ಟಲುಗಳಲ್ಲಿ ಒಟ್ಟು 30 ಕವಡೆಗಳಿವೆ. ಒಂದರಲ್ಲಿ ಇನ್ನೊಂದಕ್ಕಿಂತ 6 ಹೆಚ್ಚಿವೆ. ಹೆಚ್ಚಿರುವ ಬಟ್ಟಲಿನಲ್ಲಿ ಎಷ್ಟಿವೆ?</translation>
    </message>
    <message>
        <source>18, because 18 + 12 = 30 and 18 − 12 = 6.</source>
        <translation>18, ಏಕೆಂದರೆ 18 + 12 = 30 ಮತ್ತು 18 − 12 = 6.</translation>
    </message>
    <message>
        <source>I think of a number, double it and add 7. I get 31. What was my number?</source>
        <translation>ನಾನು ಒಂದು ಸಂಖ್ಯೆ ನೆನೆದು, ಅದನ್ನು ಎರಡರಷ್ಟು ಮಾಡಿ, 7 ಕೂಡಿದೆ. 31 ಬಂತು. ನನ್ನ ಸಂಖ್ಯೆ ಯಾವುದು?</translation>
    </message>
    <message>
        <source>12, because 12 × 2 + 7 = 31.</source>
        <translation>12, ಏಕೆಂದರೆ 12 × 2 + 7 = 31.</translation>
    </message>
    <message>
        <source>A bag holds 5 gold coins and 5 blue coins. With your eyes shut, how many must you take to be sure of two of one colour?</source>
        <translation>ಒಂದು ಚೀಲದಲ್ಲಿ ಬಂಗಾರದ ಬಣ್ಣದ 5 ಮತ್ತು ನೀಲಿ ಬಣ್ಣದ 5 ಕಾಯಿಗಳಿವೆ. ಒಂದೇ ಬಣ್ಣದ ಎರಡು ಕಾಯಿ ಖಚಿತವಾಗಿ ಸಿಗಲು ಕಣ್ಣು ಮುಚ್ಚಿ ಎಷ್ಟು ತೆಗೆಯಬೇಕು?</translation>
    </message>
    <message>
        <source>3. The first two may differ, but the third must match one of them.</source>
        <translation>3. ಮೊದಲ ಎರಡು ಬೇರೆ ಬೇರೆ ಇರಬಹುದು, ಆದರೆ ಮೂರನೆಯದು ಅವುಗಳಲ್ಲಿ ಒಂದಕ್ಕೆ ಹೊಂದಲೇಬೇಕು.</translation>
    </message>
    <message>
        <source>In a race you overtake the runner in second place. Which place are you in now?</source>
        <translation>ಓಟದಲ್ಲಿ ಎರಡನೇ ಸ್ಥಾನದಲ್ಲಿರುವವರನ್ನು ನೀವು ಹಿಂದಿಕ್ಕುತ್ತೀರಿ. ಈಗ ನಿಮ್ಮದು ಯಾವ ಸ್ಥಾನ?</translation>
    </message>
    <message>
        <source>Second. The leader is still ahead of you.</source>
        <translation>ಎರಡನೆಯದು. ಮೊದಲನೆಯವರು ಇನ್ನೂ ನಿಮ್ಮ ಮುಂದಿದ್ದಾರೆ.</translation>
    </message>
    <message>
        <source>A square board has 5 rows of 5 squares. How many squares touch its outer edge?</source>
        <translation>ಚೌಕಾಕಾರದ ಹಾಸಿನಲ್ಲಿ ತಲಾ 5 ಮನೆಗಳ 5 ಸಾಲುಗಳಿವೆ. ಎಷ್ಟು ಮನೆಗಳು ಹೊರ ಅಂಚನ್ನು ಮುಟ್ಟುತ್ತವೆ?</translation>
    </message>
    <message>
        <source>16, because the middle has 3 × 3 = 9 squares and 25 − 9 = 16.</source>
        <translation>16, ಏಕೆಂದರೆ ಮಧ್ಯದಲ್ಲಿ 3 × 3 = 9 ಮನೆಗಳಿವೆ ಮತ್ತು 25 − 9 = 16.</translation>
    </message>
    <message>
        <source>A fair shell has landed mouth up five times running. What is the chance of mouth up next time?</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಯೊಂದು ಸತತ ಐದು ಬಾರಿ ಮೇಲ್ಮುಖ ಬಿದ್ದಿದೆ. ಮುಂದಿನ ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುವ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>One half. A shell has no memory.</source>
        <translation>ಅರ್ಧ. ಕವಡೆಗೆ ನೆನಪಿನ ಶಕ್ತಿ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>Four shells lie in a row. In how many patterns are exactly two of them mouth up?</source>
        <translation>ನಾಲ್ಕು ಕವಡೆಗಳು ಸಾಲಾಗಿವೆ. ಎಷ್ಟು ವಿನ್ಯಾಸಗಳಲ್ಲಿ ಸರಿಯಾಗಿ ಎರಡು ಕವಡೆಗಳು ಮೇಲ್ಮುಖವಾಗಿರುತ್ತವೆ?</translation>
    </message>
    <message>
        <source>6. With U for up and D for down: UUDD, UDUD, UDDU, DUUD, DUDU and DDUU.</source>
        <translation>6. ಮೇಲ್ಮುಖಕ್ಕೆ ಮ, ಕೆಳಮುಖಕ್ಕೆ ಕ ಎಂದರೆ: ಮಮಕಕ, ಮಕಮಕ, ಮಕಕಮ, ಕಮಮಕ, ಕಮಕಮ ಮತ್ತು ಕಕಮಮ.</translation>
    </message>
    <message>
        <source>A row of a number triangle is 1, 4, 6, 4, 1. The next row starts and ends with 1, and each other number adds the two above it. What is that row?</source>
        <translation>ಸಂಖ್ಯಾ ತ್ರಿಭುಜದ ಒಂದು ಸಾಲು 1, 4, 6, 4, 1. ಮುಂದಿನ ಸಾಲಿನ ಮೊದಲು ಮತ್ತು ಕೊನೆಯಲ್ಲಿ 1 ಇರುತ್ತದೆ; ಉಳಿದ ಪ್ರತಿ ಸಂಖ್ಯೆಯೂ ಅದರ ಮೇಲಿನ ಎರಡರ ಮೊತ್ತ. ಆ ಸಾಲು ಯಾವುದು?</translation>
    </message>
    <message>
        <source>1, 5, 10, 10, 5, 1.</source>
        <translation>1, 5, 10, 10, 5, 1.</translation>
    </message>
    <message>
        <source>Add up all the whole numbers from 1 to 10. Can you find a quick way?</source>
        <translation>1ರಿಂದ 10ರವರೆಗಿನ ಎಲ್ಲ ಪೂರ್ಣ ಸಂಖ್ಯೆಗಳನ್ನು ಕೂಡಿ. ಬೇಗ ಮಾಡುವ ದಾರಿ ಹುಡುಕಬಲ್ಲಿರಾ?</translation>
    </message>
    <message>
        <source>55. Pair 1 with 10, 2 with 9 and so on: 5 × 11 = 55.</source>
        <translation>55. 1ರ ಜೊತೆ 10, 2ರ ಜೊತೆ 9, ಹೀಗೆ ಜೋಡಿ ಮಾಡಿ: 5 × 11 = 55.</translation>
    </message>
    <message>
        <source>Stand up and balance on one foot while the class counts to ten. If you stay seated, balance a rubber on the back of your hand.</source>
        <translation>ತರಗತಿ ಹತ್ತು ಎಣಿಸುವವರೆಗೆ ಒಂಟಿಕಾಲಿನಲ್ಲಿ ನಿಲ್ಲಿ. ಕುಳಿತೇ ಇರುವುದಾದರೆ, ಕೈಯ ಹಿಂಭಾಗದ ಮೇಲೆ ರಬ್ಬರ್ ಇಟ್ಟು ಬೀಳದಂತೆ ನೋಡಿಕೊಳ್ಳಿ.</translation>
    </message>
    <message>
        <source>Done if the foot stays up, or the rubber stays on, until ten.</source>
        <translation>ಹತ್ತರವರೆಗೆ ಕಾಲು ಮೇಲೆಯೇ ಇದ್ದರೆ, ಅಥವಾ ರಬ್ಬರ್ ಬೀಳದಿದ್ದರೆ, ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Your whole team claps five times, exactly together, with nobody counting aloud.</source>
        <translation>ಯಾರೂ ಗಟ್ಟಿಯಾಗಿ ಎಣಿಸದೆ, ನಿಮ್ಮ ಇಡೀ ತಂಡ ಒಟ್ಟಿಗೇ ಐದು ಬಾರಿ ಚಪ್ಪಾಳೆ ತಟ್ಟಬೇಕು.</translation>
    </message>
    <message>
        <source>Done if the class hears five claps and no strays.</source>
        <translation>ತರಗತಿಗೆ ಐದೇ ಚಪ್ಪಾಳೆ ಕೇಳಿಸಿ, ಯಾವುದೂ ತಾಳ ತಪ್ಪದಿದ್ದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Pat your head with one hand and draw circles in the air with the other, while the class counts to ten.</source>
        <translation>ತರಗತಿ ಹತ್ತು ಎಣಿಸುವವರೆಗೆ ಒಂದು ಕೈಯಿಂದ ತಲೆ ತಟ್ಟಿಕೊಳ್ಳುತ್ತಾ, ಇನ್ನೊಂದರಿಂದ ಗಾಳಿಯಲ್ಲಿ ವೃತ್ತ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>Done if both hands keep going until ten.</source>
        <translation>ಹತ್ತರವರೆಗೆ ಎರಡೂ ಕೈಗಳು ನಿಲ್ಲದಿದ್ದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Without speaking, act out an animal from where you are until your team names it.</source>
        <translation>ನಿಮ್ಮ ತಂಡ ಹೆಸರು ಹೇಳುವವರೆಗೆ, ಮಾತಾಡದೆ, ಇದ್ದಲ್ಲಿಂದಲೇ ಒಂದು ಪ್ರಾಣಿಯಂತೆ ಅಭಿನಯಿಸಿ.</translation>
    </message>
    <message>
        <source>Done if the team names the animal in time.</source>
        <translation>ಸಮಯದೊಳಗೆ ತಂಡ ಪ್ರಾಣಿಯ ಹೆಸರು ಹೇಳಿದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Draw a square in the air with one hand and a circle with the other, at the same time.</source>
        <translation>ಒಂದೇ ಸಮಯದಲ್ಲಿ ಗಾಳಿಯಲ್ಲಿ ಒಂದು ಕೈಯಿಂದ ಚೌಕವನ್ನೂ ಇನ್ನೊಂದರಿಂದ ವೃತ್ತವನ್ನೂ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>Done if the teacher can tell which is which.</source>
        <translation>ಯಾವುದು ಯಾವುದೆಂದು ಶಿಕ್ಷಕರಿಗೆ ತಿಳಿದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Three of your team put up fingers at the same moment, without talking. Try to show exactly ten fingers in all. You have three tries.</source>
        <translation>ನಿಮ್ಮ ತಂಡದ ಮೂವರು ಮಾತಾಡದೆ ಒಂದೇ ಕ್ಷಣದಲ್ಲಿ ಬೆರಳುಗಳನ್ನು ಎತ್ತಬೇಕು. ಒಟ್ಟು ಸರಿಯಾಗಿ ಹತ್ತು ಬೆರಳು ತೋರಿಸಲು ಪ್ರಯತ್ನಿಸಿ. ಮೂರು ಅವಕಾಶಗಳಿವೆ.</translation>
    </message>
    <message>
        <source>Done if one try shows ten fingers, with some from each player.</source>
        <translation>ಯಾವುದಾದರೂ ಪ್ರಯತ್ನದಲ್ಲಿ ಪ್ರತಿಯೊಬ್ಬರೂ ಬೆರಳೆತ್ತಿ, ಒಟ್ಟು ಹತ್ತಾದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Write your first name on paper with the hand that you do not usually write with.</source>
        <translation>ನೀವು ಸಾಮಾನ್ಯವಾಗಿ ಬರೆಯದ ಕೈಯಿಂದ ಕಾಗದದ ಮೇಲೆ ನಿಮ್ಮ ಹೆಸರು ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>Done if another team can read it.</source>
        <translation>ಬೇರೆ ತಂಡಕ್ಕೆ ಅದನ್ನು ಓದಲು ಬಂದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Make a wave: each player in your team lifts both hands in turn, from one end to the other and back.</source>
        <translation>ಅಲೆ ಮಾಡಿ: ಒಂದು ತುದಿಯಿಂದ ಇನ್ನೊಂದಕ್ಕೆ, ಮತ್ತೆ ಹಿಂದಕ್ಕೆ, ನಿಮ್ಮ ತಂಡದ ಪ್ರತಿಯೊಬ್ಬರೂ ಸರದಿಯಂತೆ ಎರಡೂ ಕೈ ಎತ್ತಬೇಕು.</translation>
    </message>
    <message>
        <source>Done if the wave goes there and back without a break.</source>
        <translation>ಅಲೆ ತಡೆಯಿಲ್ಲದೆ ಹೋಗಿ ಮರಳಿದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Your whole team keeps as still and silent as statues while the class counts to fifteen.</source>
        <translation>ತರಗತಿ ಹದಿನೈದು ಎಣಿಸುವವರೆಗೆ ನಿಮ್ಮ ಇಡೀ ತಂಡ ಪ್ರತಿಮೆಗಳಂತೆ ಅಲುಗದೆ, ಮೌನವಾಗಿರಬೇಕು.</translation>
    </message>
    <message>
        <source>Done if nobody moves or laughs. Blinking is allowed.</source>
        <translation>ಯಾರೂ ಅಲುಗದಿದ್ದರೆ, ನಗದಿದ್ದರೆ ಯಶಸ್ವಿ. ಕಣ್ಣು ಮಿಟುಕಿಸಬಹುದು.</translation>
    </message>
    <message>
        <source>Tap a rhythm of six beats on your desk. Your whole team must then tap it back.</source>
        <translation>ನಿಮ್ಮ ಮೇಜಿನ ಮೇಲೆ ಆರು ಪೆಟ್ಟಿನ ಒಂದು ತಾಳ ತಟ್ಟಿ. ಆಮೇಲೆ ನಿಮ್ಮ ಇಡೀ ತಂಡ ಅದನ್ನೇ ತಟ್ಟಬೇಕು.</translation>
    </message>
    <message>
        <source>Done if the team copies the rhythm.</source>
        <translation>ತಂಡ ಅದೇ ತಾಳ ತಟ್ಟಿದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Lay three pencils on your desk to make a triangle. Add two more to make two triangles.</source>
        <translation>ಮೇಜಿನ ಮೇಲೆ ಮೂರು ಪೆನ್ಸಿಲುಗಳಿಂದ ತ್ರಿಭುಜ ಮಾಡಿ. ಇನ್ನೆರಡನ್ನು ಸೇರಿಸಿ ಎರಡು ತ್ರಿಭುಜ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>Done if the two triangles share one pencil as a side.</source>
        <translation>ಒಂದು ಪೆನ್ಸಿಲ್ ಎರಡೂ ತ್ರಿಭುಜಗಳ ಬಾಹು ಆಗಿದ್ದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>Fold a scrap of paper so that its creases make eight equal parts.</source>
        <translation>ಮಡಿಕೆಯ ಗೆರೆಗಳಿಂದ ಎಂಟು ಸಮಭಾಗಗಳಾಗುವಂತೆ ಕಾಗದದ ಚೂರನ್ನು ಮಡಿಸಿ.</translation>
    </message>
    <message>
        <source>Done if the parts are equal. Folding it in half three times will do it.</source>
        <translation>ಭಾಗಗಳು ಸಮವಾಗಿದ್ದರೆ ಯಶಸ್ವಿ. ಮೂರು ಬಾರಿ ಅರ್ಧಕ್ಕೆ ಮಡಿಸಿದರೆ ಸಾಕು.</translation>
    </message>
    <message>
        <source>Sit with your eyes shut and draw a five-pointed star without lifting your pencil.</source>
        <translation>ಕಣ್ಣು ಮುಚ್ಚಿ ಕುಳಿತು, ಪೆನ್ಸಿಲ್ ಎತ್ತದೆ ಐದು ಮೊನೆಗಳ ನಕ್ಷತ್ರ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>Done if the star has five points.</source>
        <translation>ನಕ್ಷತ್ರಕ್ಕೆ ಐದು ಮೊನೆಗಳಿದ್ದರೆ ಯಶಸ್ವಿ.</translation>
    </message>
    <message>
        <source>What is 7 times 8?</source>
        <translation>7 ಗುಣಿಸು 8 ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>56, because 7 × 8 = 56.</source>
        <translation>56, ಏಕೆಂದರೆ 7 × 8 = 56.</translation>
    </message>
    <message>
        <source>What is one quarter of 64?</source>
        <translation>64ರ ಕಾಲು ಭಾಗ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>16, because 64 ÷ 4 = 16.</source>
        <translation>16, ಏಕೆಂದರೆ 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is 15% of 200?</source>
        <translation>200ರ 15% ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>30, because 200 ÷ 100 × 15 = 30.</source>
        <translation>30, ಏಕೆಂದರೆ 200 ÷ 100 × 15 = 30.</translation>
    </message>
    <message>
        <source>Write 20/64 in its lowest terms.</source>
        <translation>20/64 ಅನ್ನು ಕನಿಷ್ಠ ರೂಪದಲ್ಲಿ ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>5/16, because 20 ÷ 4 = 5 and 64 ÷ 4 = 16.</source>
        <translation>5/16, ಏಕೆಂದರೆ 20 ÷ 4 = 5 ಮತ್ತು 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is the chance of rolling an even number with one ordinary die?</source>
        <translation>ಒಂದು ಸಾಮಾನ್ಯ ದಾಳ ಉರುಳಿಸಿದಾಗ ಸಮ ಸಂಖ್ಯೆ ಬೀಳುವ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>One half. Three of the six faces are even.</source>
        <translation>ಅರ್ಧ. ಆರು ಮುಖಗಳಲ್ಲಿ ಮೂರು ಸಮ ಸಂಖ್ಯೆಯವು.</translation>
    </message>
    <message>
        <source>The chance that a coin is cut is 1 in 4. What is the chance that it is not cut?</source>
        <translation>ಒಂದು ಕಾಯಿ ಹೊಡೆತ ತಿನ್ನುವ ಸಾಧ್ಯತೆ 4ರಲ್ಲಿ 1. ಹೊಡೆತ ತಿನ್ನದಿರುವ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>3 in 4.</source>
        <translation>4ರಲ್ಲಿ 3.</translation>
    </message>
    <message>
        <source>Twenty pairs of children each throw the shells 30 times. How many throws is that?</source>
        <translation>ಮಕ್ಕಳ ಇಪ್ಪತ್ತು ಜೋಡಿಗಳಲ್ಲಿ ಪ್ರತಿ ಜೋಡಿಯೂ 30 ಬಾರಿ ಕವಡೆ ಹಾಕುತ್ತದೆ. ಒಟ್ಟು ಎಷ್ಟು ಗರಗಳಾದವು?</translation>
    </message>
    <message>
        <source>600, because 20 × 30 = 600.</source>
        <translation>600, ಏಕೆಂದರೆ 20 × 30 = 600.</translation>
    </message>
    <message>
        <source>What is the mean of the throws 2, 3, 3 and 12?</source>
        <translation>2, 3, 3 ಮತ್ತು 12 ಗರಗಳ ಸರಾಸರಿ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>5, because 2 + 3 + 3 + 12 = 20 and 20 ÷ 4 = 5.</source>
        <translation>5, ಏಕೆಂದರೆ 2 + 3 + 3 + 12 = 20 ಮತ್ತು 20 ÷ 4 = 5.</translation>
    </message>
    <message>
        <source>Name all the prime numbers between 10 and 20.</source>
        <translation>10 ಮತ್ತು 20ರ ನಡುವಿನ ಎಲ್ಲ ಅವಿಭಾಜ್ಯ ಸಂಖ್ಯೆಗಳನ್ನು ಹೇಳಿ.</translation>
    </message>
    <message>
        <source>11, 13, 17 and 19.</source>
        <translation>11, 13, 17 ಮತ್ತು 19.</translation>
    </message>
    <message>
        <source>How many degrees are there in three right angles?</source>
        <translation>ಮೂರು ಲಂಬಕೋನಗಳಲ್ಲಿ ಎಷ್ಟು ಡಿಗ್ರಿಗಳಿವೆ?</translation>
    </message>
    <message>
        <source>270, because 3 × 90 = 270.</source>
        <translation>270, ಏಕೆಂದರೆ 3 × 90 = 270.</translation>
    </message>
    <message>
        <source>Which is bigger: 3/8 or 1/3?</source>
        <translation>ಯಾವುದು ದೊಡ್ಡದು: 3/8 ಅಥವಾ 1/3?</translation>
    </message>
    <message>
        <source>3/8. It is 9/24, and 1/3 is only 8/24.</source>
        <translation>3/8. ಅದು 9/24; 1/3 ಕೇವಲ 8/24.</translation>
    </message>
    <message>
        <source>In Vimanam, how many squares do you move when no shell lands mouth up?</source>
        <translation>ವಿಮಾನಂ ಆಟದಲ್ಲಿ ಒಂದು ಕವಡೆಯೂ ಮೇಲ್ಮುಖ ಬೀಳದಿದ್ದರೆ ಎಷ್ಟು ಮನೆ ನಡೆಸುತ್ತೀರಿ?</translation>
    </message>
    <message>
        <source>12.</source>
        <translation>12.</translation>
    </message>
    <message>
        <source>In Vimanam, which two throws can bring a coin onto the board?</source>
        <translation>ವಿಮಾನಂ ಆಟದಲ್ಲಿ ಯಾವ ಎರಡು ಗರಗಳು ಕಾಯಿಯನ್ನು ಹಾಸಿನ ಮೇಲೆ ತರಬಲ್ಲವು?</translation>
    </message>
    <message>
        <source>1 and 5.</source>
        <translation>1 ಮತ್ತು 5.</translation>
    </message>
    <message>
        <source>With six fair shells, which number of mouths up is the most likely?</source>
        <translation>ಆರು ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಲ್ಲಿ ಎಷ್ಟು ಮೇಲ್ಮುಖ ಬೀಳುವ ಸಾಧ್ಯತೆ ಅತಿ ಹೆಚ್ಚು?</translation>
    </message>
    <message>
        <source>3. It comes up in 20 of the 64 patterns.</source>
        <translation>3. ಅದು 64 ವಿನ್ಯಾಸಗಳ ಪೈಕಿ 20ರಲ್ಲಿ ಬರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>How many edges does a cube have?</source>
        <translation>ಘನಕ್ಕೆ ಎಷ್ಟು ಅಂಚುಗಳಿವೆ?</translation>
    </message>
    <message>
        <source>12: four round the top, four round the bottom and four between them.</source>
        <translation>12: ಮೇಲೆ ನಾಲ್ಕು, ಕೆಳಗೆ ನಾಲ್ಕು, ಅವುಗಳ ನಡುವೆ ನಾಲ್ಕು.</translation>
    </message>
    <message>
        <source>Blue is coming towards Gold&apos;s coins on steps 11 and 13. Which is more likely to be cut by the next throw?</source>
        <translation>ಹೆಜ್ಜೆ 11 ಮತ್ತು 13ರಲ್ಲಿರುವ ಬಂಗಾರದ ಕಾಯಿಗಳತ್ತ ನೀಲಿ ಬರುತ್ತಿದೆ. ಮುಂದಿನ ಗರದಲ್ಲಿ ಯಾವುದು ಹೊಡೆತ ತಿನ್ನುವ ಸಾಧ್ಯತೆ ಹೆಚ್ಚು?</translation>
    </message>
    <message>
        <source>The further one, on step 11! It is cut by a 3, which comes 20 times in 64. The nearer coin, on step 13, is cut by a 1, which comes only 6 times in 64.</source>
        <translation>ದೂರದ್ದು, ಹೆಜ್ಜೆ 11ರಲ್ಲಿರುವುದು! ಅದನ್ನು ಹೊಡೆಯಲು 3 ಬೇಕು; ಅದು 64ರಲ್ಲಿ 20 ಬಾರಿ ಬೀಳುತ್ತದೆ. ಹೆಜ್ಜೆ 13ರಲ್ಲಿರುವ ಹತ್ತಿರದ ಕಾಯಿಯನ್ನು ಹೊಡೆಯಲು 1 ಬೇಕು; ಅದು 64ರಲ್ಲಿ 6 ಬಾರಿ ಮಾತ್ರ ಬೀಳುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Two of Blue&apos;s coins are coming towards Gold&apos;s coin on step 13. What is the chance that the next throw cuts it?</source>
        <translation>ಹೆಜ್ಜೆ 13ರಲ್ಲಿರುವ ಬಂಗಾರದ ಕಾಯಿಯತ್ತ ಎರಡು ನೀಲಿ ಕಾಯಿಗಳು ಬರುತ್ತಿವೆ. ಮುಂದಿನ ಗರ ಅದನ್ನು ಹೊಡೆಯುವ ಸಾಧ್ಯತೆ ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>Work in pairs. One throws all the shells, and the other tallies how many land mouth up. Your sheet says how many throws to make.</source>
        <translation>ಜೋಡಿಯಾಗಿ ಕೆಲಸ ಮಾಡಿ. ಒಬ್ಬರು ಎಲ್ಲ ಕವಡೆಗಳನ್ನು ಹಾಕಲಿ; ಇನ್ನೊಬ್ಬರು ಎಷ್ಟು ಮೇಲ್ಮುಖ ಬಿದ್ದವು ಎಂದು ತಾಳೆ ಗುರುತು ಮಾಡಲಿ. ಎಷ್ಟು ಗರ ಹಾಕಬೇಕೆಂದು ನಿಮ್ಮ ಹಾಳೆಯಲ್ಲಿದೆ.</translation>
    </message>
</context>
<context>
    <name>MainWindowForm</name>
    <message>
        <source>Vimanam</source>
        <translation>ವಿಮಾನಂ</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ಆಟ (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>ನಡೆ (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>ನೋಟ (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>ತರಗತಿ (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ಸಹಾಯ (&amp;H)</translation>
    </message>
</context>
<context>
    <name>MessageDialogForm</name>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ಸರಿ</translation>
    </message>
</context>
<context>
    <name>NameWords</name>
    <message numerus="yes">
        <source>That is too long. A name can have up to %n letter(s).</source>
        <translation>
            <numerusform>ಇದು ತುಂಬಾ ಉದ್ದ. ಹೆಸರಿನಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ %n ಅಕ್ಷರ ಇರಬಹುದು.</numerusform>
            <numerusform>ಇದು ತುಂಬಾ ಉದ್ದ. ಹೆಸರಿನಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ %n ಅಕ್ಷರ ಇರಬಹುದು.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>front</source>
        <translation>ಮುಂದಿರುವ</translation>
    </message>
    <message>
        <source>second</source>
        <translation>ಎರಡನೇ</translation>
    </message>
    <message>
        <source>third</source>
        <translation>ಮೂರನೇ</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>ನಾಲ್ಕನೇ</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>ಐದನೇ</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>ಆರನೇ</translation>
    </message>
    <message>
        <source>seventh</source>
        <translation>ಏಳನೇ</translation>
    </message>
    <message>
        <source>eighth</source>
        <translation>ಎಂಟನೇ</translation>
    </message>
    <message>
        <source>ninth</source>
        <translation>ಒಂಬತ್ತನೇ</translation>
    </message>
    <message>
        <source>tenth</source>
        <translation>ಹತ್ತನೇ</translation>
    </message>
    <message>
        <source>eleventh</source>
        <translation>ಹನ್ನೊಂದನೇ</translation>
    </message>
    <message>
        <source>twelfth</source>
        <translation>ಹನ್ನೆರಡನೇ</translation>
    </message>
    <message>
        <source>back</source>
        <translation>ಹಿಂದಿರುವ</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>From one square to another, as in &quot;C5 to E4&quot;.</extracomment>
        <translation>%1 ಇಂದ %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1 ಹಾಕಿದ ಗರ %2.</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>ಆಟ ಇಲ್ಲಿಗೆ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Loses the move.</source>
        <translation>ನಡೆ ಕೈತಪ್ಪಿತು.</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>ಪಾಸ್.</translation>
    </message>
    <message>
        <source>The gate of %1 shuts.</source>
        <translation>%1 ಪಕ್ಷದ ಬಾಗಿಲು ಮುಚ್ಚಿತು.</translation>
    </message>
    <message>
        <source>Truce!</source>
        <translation>ರಾಜಿ!</translation>
    </message>
    <message>
        <source>The gate opens.</source>
        <translation>ಬಾಗಿಲು ತೆರೆಯಿತು.</translation>
    </message>
    <message>
        <source>Throws again.</source>
        <translation>ಇನ್ನೊಂದು ಗರ.</translation>
    </message>
    <message>
        <source>%1 failed the challenge and lost the move.</source>
        <translation>%1 ಸವಾಲಿನಲ್ಲಿ ಸೋತು ನಡೆ ಕಳೆದುಕೊಂಡರು.</translation>
    </message>
    <message>
        <source>%1 chose to pass.</source>
        <translation>%1 ಪಾಸ್ ಮಾಡಿದರು.</translation>
    </message>
    <message>
        <source>%1 could not use the %2.</source>
        <translation>%1 ಹಾಕಿದ %2 ಬಳಸಲು ಆಗಲಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>ಗೆಲುವು: %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 ಗೆಲುವು ಹಂಚಿಕೊಂಡರು!</translation>
    </message>
    <message>
        <source>%1 has won the match, by %2 games to %3!</source>
        <translation>%1 ಸರಣಿಯನ್ನು %2–%3 ಆಟಗಳಿಂದ ಗೆದ್ದರು!</translation>
    </message>
    <message>
        <source>The match is level, at %2 each.</source>
        <translation>ತಲಾ %2 ಗೆಲುವಿನೊಂದಿಗೆ ಸರಣಿ ಸಮವಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>%1 leads the match, %2 to %3.</source>
        <translation>ಸರಣಿಯಲ್ಲಿ %1 ಮುಂದಿದ್ದಾರೆ: %2–%3.</translation>
    </message>
    <message>
        <source>The first to win %1 games takes it.</source>
        <translation>ಮೊದಲು %1 ಆಟ ಗೆದ್ದವರಿಗೆ ಸರಣಿ.</translation>
    </message>
    <message numerus="yes">
        <source>This game is waiting, after %n throw(s).</source>
        <translation>
            <numerusform>%n ಗರದ ನಂತರ ಈ ಆಟ ಕಾಯುತ್ತಿದೆ.</numerusform>
            <numerusform>%n ಗರಗಳ ನಂತರ ಈ ಆಟ ಕಾಯುತ್ತಿದೆ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGameDialogForm</name>
    <message>
        <source>New game</source>
        <translation>ಹೊಸ ಆಟ</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ಆಟಗಾರರು</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>ಯಾರು ಮೊದಲು?</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ಆರಂಭದ ಮುನ್ನಡೆ</translation>
    </message>
    <message>
        <source>Someone has a head start.</source>
        <translation>ಒಬ್ಬರಿಗೆ ಆರಂಭದ ಮುನ್ನಡೆ ಇದೆ.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ಸ್ವಂತ ನಿಯಮಗಳು</translation>
    </message>
    <message>
        <source>These differ from the usual rules.</source>
        <translation>ಇವು ಎಂದಿನ ನಿಯಮಗಳಿಗಿಂತ ಬೇರೆ.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ಆಟ ಆರಂಭಿಸಿ</translation>
    </message>
</context>
<context>
    <name>OtherClassesDialogForm</name>
    <message>
        <source>Other classes</source>
        <translation>ಇತರ ತರಗತಿಗಳು</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Add them to ours</source>
        <translation>ನಮ್ಮದಕ್ಕೆ ಕೂಡಿಸಿ</translation>
    </message>
    <message>
        <source>Show them beside ours</source>
        <translation>ನಮ್ಮದರ ಪಕ್ಕ ತೋರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>ಸುಮಾರು %n ನಿಮಿಷ</numerusform>
            <numerusform>ಸುಮಾರು %n ನಿಮಿಷ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Start</source>
        <extracomment>On a board, with a side&apos;s number after it.</extracomment>
        <translation>ಆರಂಭ</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ಬಾಗಿಲು</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>The place on a board where pieces end their race.</extracomment>
        <translation>ಗುರಿ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ಗೂಡು</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n ಸೆಕೆಂಡು</numerusform>
            <numerusform>%n ಸೆಕೆಂಡು</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the big square with chalk or tape. Its corners are right when both diagonals are equal. Then add the lines inside, cross the flower squares, and write each square’s name in it.</source>
        <translation>ಸೀಮೆಸುಣ್ಣ ಅಥವಾ ಟೇಪಿನಿಂದ ದೊಡ್ಡ ಚೌಕವನ್ನು ಗುರುತಿಸಿ. ಎರಡೂ ಕರ್ಣಗಳು ಸಮವಾಗಿದ್ದರೆ ಮೂಲೆಗಳು ಸರಿಯಾಗಿವೆ. ಆಮೇಲೆ ಒಳಗಿನ ಗೆರೆಗಳನ್ನು ಎಳೆದು, ಹೂವಿನ ಮನೆಗಳಿಗೆ ಕತ್ತರಿ ಗುರುತು ಹಾಕಿ, ಪ್ರತಿ ಮನೆಯಲ್ಲಿ ಅದರ ಹೆಸರು ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>ಒಂದು ಮನೆ</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>ಪ್ರತಿ ಬದಿ</translation>
    </message>
    <message>
        <source>Each diagonal</source>
        <translation>ಪ್ರತಿ ಕರ್ಣ</translation>
    </message>
    <message>
        <source>Tape for the lines</source>
        <translation>ಗೆರೆಗಳಿಗೆ ಟೇಪ್</translation>
    </message>
    <message>
        <source>%1 m</source>
        <extracomment>Metres.</extracomment>
        <translation>%1 ಮೀ</translation>
    </message>
    <message>
        <source>You need four shells, and four walkers from each team. Row 1 is the side nearest the screen. A walker who reaches the middle sits down outside the board.</source>
        <translation>ನಾಲ್ಕು ಕವಡೆಗಳು ಮತ್ತು ಪ್ರತಿ ತಂಡದಿಂದ ನಾಲ್ವರು ನಡಿಗೆದಾರರು ಬೇಕು. ಪರದೆಗೆ ಹತ್ತಿರದ ಬದಿಯೇ ಸಾಲು 1. ನಡುಮನೆ ಸೇರಿದವರು ಹಾಸಿನ ಹೊರಗೆ ಕುಳಿತುಕೊಳ್ಳುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Human Amdavad: the floor plan</source>
        <translation>ಮಾನವ ಅಮ್ದಾವಾದ್: ನೆಲದ ನಕ್ಷೆ</translation>
    </message>
    <message>
        <source>Answers to the cards</source>
        <translation>ಕಾರ್ಡುಗಳ ಉತ್ತರಗಳು</translation>
    </message>
    <message>
        <source>Minutes and step</source>
        <translation>ನಿಮಿಷ ಮತ್ತು ಹಂತ</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>ಮಾಡಬೇಕಾದ್ದು</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>ಉತ್ತರಗಳು</translation>
    </message>
    <message>
        <source>The teacher’s plan: %1</source>
        <translation>ಶಿಕ್ಷಕರ ಯೋಜನೆ: %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>ಉತ್ತರ:</translation>
    </message>
    <message>
        <source>No position is ticked.</source>
        <translation>ಯಾವ ಸ್ಥಿತಿಗೂ ಗುರುತು ಹಾಕಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The arrows show the way of side 1. Each other side goes round the same way, from its own start.</source>
        <translation>ಬಾಣಗಳು ಪಕ್ಷ 1ರ ದಾರಿಯನ್ನು ತೋರಿಸುತ್ತವೆ. ಉಳಿದ ಪ್ರತಿ ಪಕ್ಷವೂ ತನ್ನದೇ ಆರಂಭದಿಂದ ಇದೇ ರೀತಿ ಸುತ್ತುತ್ತದೆ.</translation>
    </message>
</context>
<context>
    <name>PaperRulesDialogForm</name>
    <message>
        <source>House rules to print</source>
        <translation>ಮುದ್ರಿಸಬೇಕಾದ ಸ್ವಂತ ನಿಯಮಗಳು</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ಆಟಗಾರರು</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>ಈ ನಿಯಮಗಳನ್ನು ಬಳಸಿ</translation>
    </message>
</context>
<context>
    <name>PastGamesDialogForm</name>
    <message>
        <source>Past games</source>
        <translation>ಹಿಂದಿನ ಆಟಗಳು</translation>
    </message>
    <message>
        <source>There are no games yet. Every game that you play is kept here by itself.</source>
        <translation>ಇನ್ನೂ ಆಟಗಳಿಲ್ಲ. ನೀವು ಆಡುವ ಪ್ರತಿ ಆಟವೂ ತಾನಾಗಿಯೇ ಇಲ್ಲಿ ಉಳಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>ಅಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ತೆರೆಯಿರಿ</translation>
    </message>
</context>
<context>
    <name>PlayersDialogForm</name>
    <message>
        <source>Players</source>
        <translation>ಆಟಗಾರರು</translation>
    </message>
    <message>
        <source>You can change who plays each side. The game goes on from where it is.</source>
        <translation>ಪ್ರತಿ ಪಕ್ಷವನ್ನು ಯಾರು ಆಡಬೇಕೆಂದು ಬದಲಿಸಬಹುದು. ಆಟ ಇದ್ದಲ್ಲಿಂದಲೇ ಮುಂದುವರಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ಮುಂದುವರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1 ಓದಲು ಆಗುತ್ತಿಲ್ಲ. %2</translation>
    </message>
    <message numerus="yes">
        <source>The list is full, with %n position(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>ನಿಮ್ಮದೇ %n ಸ್ಥಿತಿಯಿಂದ ಪಟ್ಟಿ ತುಂಬಿದೆ. ಮೊದಲು ಒಂದನ್ನು ಅಳಿಸಿ.</numerusform>
            <numerusform>ನಿಮ್ಮದೇ %n ಸ್ಥಿತಿಗಳಿಂದ ಪಟ್ಟಿ ತುಂಬಿದೆ. ಮೊದಲು ಒಂದನ್ನು ಅಳಿಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>ಯಾವ ಕಾಯಿಯೂ ಅಪಾಯದಲ್ಲಿಲ್ಲ.</translation>
    </message>
</context>
<context>
    <name>PositionsPageForm</name>
    <message>
        <source>The board</source>
        <translation>ಹಾಸು</translation>
    </message>
    <message>
        <source>The prepared positions</source>
        <translation>ಸಿದ್ಧ ಸ್ಥಿತಿಗಳು</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>ಹಿಂದಿನದು</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ಮುಂದಿನದು</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>ಇನ್ನಷ್ಟು…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ಹಿಂದೆ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ಇಲ್ಲಿಂದ ಆಡಿ</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>This is not a file of puzzles. One begins with &quot;%1 %2&quot;.</source>
        <translation>ಇದು ಒಗಟುಗಳ ಕಡತವಲ್ಲ. ಅಂಥ ಕಡತ &quot;%1 %2&quot; ಎಂದು ಆರಂಭವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>These puzzles are in version %1 of the format. This Vimanam reads up to version %2.</source>
        <translation>ಈ ಒಗಟುಗಳು ಕಡತ ಸ್ವರೂಪದ ಆವೃತ್ತಿ %1ರಲ್ಲಿವೆ. ಈ ವಿಮಾನಂ ಆವೃತ್ತಿ %2ರವರೆಗೆ ಮಾತ್ರ ಓದುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>A puzzle needs a theme, an answer and a position.</source>
        <translation>ಒಗಟಿಗೆ ವಿಷಯ, ಉತ್ತರ ಮತ್ತು ಸ್ಥಿತಿ ಬೇಕು.</translation>
    </message>
    <message>
        <source>Write the rules, then a |, then the position and the throw.</source>
        <translation>ಮೊದಲು ನಿಯಮಗಳನ್ನು, ಆಮೇಲೆ | ಚಿಹ್ನೆಯನ್ನು, ಆಮೇಲೆ ಸ್ಥಿತಿ ಮತ್ತು ಗರವನ್ನು ಬರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam practice. One begins with &quot;%1 %2&quot;.</source>
        <translation>ಇದು ವಿಮಾನಂ ಅಭ್ಯಾಸದ ಕಡತವಲ್ಲ. ಅಂಥ ಕಡತ &quot;%1 %2&quot; ಎಂದು ಆರಂಭವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This practice was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ಈ ಅಭ್ಯಾಸವನ್ನು ಹೊಸ ವಿಮಾನಂ, ಕಡತ ಸ್ವರೂಪದ ಆವೃತ್ತಿ %1ರಲ್ಲಿ ಉಳಿಸಿದೆ. ಈ ವಿಮಾನಂ ಆವೃತ್ತಿ %2ರವರೆಗೆ ಮಾತ್ರ ಓದುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Write solved or missed, then a colon and the position.</source>
        <translation>solved ಅಥವಾ missed ಎಂದು ಬರೆದು, ಆಮೇಲೆ ವಿವರಣ ಚಿಹ್ನೆ (:) ಮತ್ತು ಸ್ಥಿತಿ ಬರೆಯಿರಿ.</translation>
    </message>
</context>
<context>
    <name>PractisePageForm</name>
    <message>
        <source>The board</source>
        <translation>ಹಾಸು</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>ಹೊರಬನ್ನಿ</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>ಅಭ್ಯಾಸದ ವಿಷಯ</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>ಗರ</translation>
    </message>
</context>
<context>
    <name>PreferencesDialogForm</name>
    <message>
        <source>Preferences</source>
        <translation>ಆದ್ಯತೆಗಳು</translation>
    </message>
    <message>
        <source>Each change works at once.</source>
        <translation>ಪ್ರತಿ ಬದಲಾವಣೆಯೂ ತಕ್ಷಣ ಜಾರಿಯಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
</context>
<context>
    <name>PrintDialogForm</name>
    <message>
        <source>On paper</source>
        <translation>ಕಾಗದದ ಮೇಲೆ</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>ಮುದ್ರಿಸಿ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ಆಟ</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>ಸ್ವಂತ ನಿಯಮಗಳು…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ಜೋಡಿಗಳು</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>ಕವಡೆಗಳು</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>ಗರಗಳು</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>ಹೆಸರು</translation>
    </message>
    <message>
        <source>Your class or family</source>
        <translation>ನಿಮ್ಮ ತರಗತಿ ಅಥವಾ ಕುಟುಂಬ</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>ಕಾಗದ</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>ಶಾಯಿ</translation>
    </message>
    <message>
        <source>In English too</source>
        <translation>ಇಂಗ್ಲಿಷಿನಲ್ಲೂ</translation>
    </message>
    <message>
        <source>The positions to print</source>
        <translation>ಮುದ್ರಿಸಬೇಕಾದ ಸ್ಥಿತಿಗಳು</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>ಮುದ್ರಿಸಿ…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF ಉಳಿಸಿ…</translation>
    </message>
    <message>
        <source>A preview of the page</source>
        <translation>ಪುಟದ ಮುನ್ನೋಟ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>ಹಿಂದಿನದು</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ಮುಂದಿನದು</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>In your one game without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>ಸಹಾಯವಿಲ್ಲದೆ ಆಡಿದ ಒಂದು ಆಟದಲ್ಲಿ ನೀವು %1 ಮಟ್ಟದಲ್ಲಿ ಆಡಿದಿರಿ; ಪ್ರತಿ ಆಯ್ಕೆಗೆ %2 ಅಂಕ ಕಳೆದುಕೊಂಡಿರಿ.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %n games without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>
            <numerusform>ಸಹಾಯವಿಲ್ಲದೆ ಆಡಿದ ಕಳೆದ %n ಆಟಗಳಲ್ಲಿ ನೀವು %1 ಮಟ್ಟದಲ್ಲಿ ಆಡಿದಿರಿ; ಪ್ರತಿ ಆಯ್ಕೆಗೆ %2 ಅಂಕ ಕಳೆದುಕೊಂಡಿರಿ.</numerusform>
            <numerusform>ಸಹಾಯವಿಲ್ಲದೆ ಆಡಿದ ಕಳೆದ %n ಆಟಗಳಲ್ಲಿ ನೀವು %1 ಮಟ್ಟದಲ್ಲಿ ಆಡಿದಿರಿ; ಪ್ರತಿ ಆಯ್ಕೆಗೆ %2 ಅಂಕ ಕಳೆದುಕೊಂಡಿರಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that, you played like %1, and gave up %2.</source>
        <translation>ಅದಕ್ಕೂ ಮೊದಲು %1 ಮಟ್ಟದಲ್ಲಿ ಆಡಿ, %2 ಕಳೆದುಕೊಂಡಿದ್ದಿರಿ.</translation>
    </message>
    <message>
        <source>Keep playing %1 for now.</source>
        <translation>ಸದ್ಯಕ್ಕೆ %1 ಮಟ್ಟದ ಎದುರೇ ಆಡುತ್ತಿರಿ.</translation>
    </message>
    <message>
        <source>You choose better moves than %1 does. Are you ready for %2?</source>
        <translation>ನೀವು %1 ಮಟ್ಟಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆಗಳನ್ನು ಆರಿಸುತ್ತೀರಿ. %2 ಮಟ್ಟಕ್ಕೆ ಸಿದ್ಧರೆ?</translation>
    </message>
    <message>
        <source>You keep beating %1. Are you ready to move up to %2?</source>
        <translation>ನೀವು %1 ಮಟ್ಟವನ್ನು ಸೋಲಿಸುತ್ತಲೇ ಇದ್ದೀರಿ. %2 ಮಟ್ಟಕ್ಕೆ ಏರಲು ಸಿದ್ಧರೆ?</translation>
    </message>
    <message>
        <source>%1 keeps winning. You may enjoy a game against %2 more.</source>
        <translation>%1 ಮಟ್ಟ ಗೆಲ್ಲುತ್ತಲೇ ಇದೆ. %2 ಮಟ್ಟದ ಎದುರು ಆಡುವುದು ನಿಮಗೆ ಹೆಚ್ಚು ಖುಷಿ ಕೊಡಬಹುದು.</translation>
    </message>
</context>
<context>
    <name>Prompter</name>
    <message>
        <source>Throw</source>
        <translation>ಗರ ಹಾಕಿ</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 ಯೋಚಿಸುತ್ತಿದ್ದಾರೆ…</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 ಉರುಳಿಸಿದ್ದು %2.</translation>
    </message>
    <message>
        <source>So %1 starts.</source>
        <translation>ಹಾಗಾಗಿ ಮೊದಲ ಸರದಿ: %1.</translation>
    </message>
    <message>
        <source>Press Throw, or the space bar.</source>
        <translation>“ಗರ ಹಾಕಿ” ಅಥವಾ ಸ್ಪೇಸ್ ಬಾರ್ ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>%1 ಮನೆ</translation>
    </message>
    <message>
        <source>There is only one move. Pick it, or press the space bar.</source>
        <translation>ಒಂದೇ ನಡೆ ಇದೆ. ಅದನ್ನು ಆರಿಸಿ, ಅಥವಾ ಸ್ಪೇಸ್ ಬಾರ್ ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>%1 is moving…</source>
        <translation>%1 ನಡೆಸುತ್ತಿದ್ದಾರೆ…</translation>
    </message>
    <message>
        <source>%1 is throwing…</source>
        <translation>%1 ಗರ ಹಾಕುತ್ತಿದ್ದಾರೆ…</translation>
    </message>
    <message>
        <source>%1, there was a better move.</source>
        <translation>%1, ಇದಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆ ಇತ್ತು.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>ಸಮಯ ಮುಗಿಯಿತು!</translation>
    </message>
    <message>
        <source>Every team has had the same number of turns.</source>
        <translation>ಎಲ್ಲ ತಂಡಗಳಿಗೂ ಸಮಾನ ಸರದಿಗಳು ಸಿಕ್ಕಿವೆ.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ಆಟಕ್ಕೆ ವಿರಾಮ.</translation>
    </message>
    <message>
        <source>It is %1’s turn. Press Go on when you are ready.</source>
        <translation>ಈಗಿನ ಸರದಿ: %1. ಸಿದ್ಧವಾದಾಗ “ಮುಂದುವರಿಸಿ” ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>ಮುಂದುವರಿಸಿ</translation>
    </message>
    <message>
        <source>It is %1’s turn.</source>
        <translation>ಈಗಿನ ಸರದಿ: %1.</translation>
    </message>
    <message>
        <source>You are looking at the start.</source>
        <translation>ನೀವು ಆರಂಭವನ್ನು ನೋಡುತ್ತಿದ್ದೀರಿ.</translation>
    </message>
    <message>
        <source>Step forward to see what happened.</source>
        <translation>ಏನಾಯಿತೆಂದು ನೋಡಲು ಮುಂದೆ ಹೋಗಿ.</translation>
    </message>
    <message>
        <source>You are looking at throw %1 of %2.</source>
        <translation>ನೀವು %2ರಲ್ಲಿ %1ನೇ ಗರವನ್ನು ನೋಡುತ್ತಿದ್ದೀರಿ.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>ಹಿಂದೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ಹಿಂದೆ</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>ಮುಂದೆ ಹೋಗಿ</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>ಮುಂದೆ</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>ಇಲ್ಲಿಂದ ಆಡಿ</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>ಕೊನೆಗೆ</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ಸೋಲೊಪ್ಪಿಕೊಂಡರು.</translation>
    </message>
    <message>
        <source>Play again, or pick a line above to look back.</source>
        <translation>ಮತ್ತೆ ಆಡಿ, ಅಥವಾ ಹಿಂದಿನದನ್ನು ನೋಡಲು ಮೇಲಿನ ಒಂದು ಸಾಲು ಆರಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>ಕಡತ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>ಫೋಲ್ಡರ್</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>ಡ್ರೈವ್</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>ಗೊತ್ತಿಲ್ಲ</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Step up</source>
        <translation>ಹೆಚ್ಚಿಸಿ</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>ಕಡಿಮೆ ಮಾಡಿ</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>ಎಲ್ಲವನ್ನೂ ಆರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>ಹಿಂದೆ</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>ಮುಂದೆ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>ಹೀಗೆ ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>ಆರಿಸಿ</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>ಕಡತದ ಹೆಸರು:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>ಕಡತದ ಬಗೆ:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>ಇಲ್ಲಿ ನೋಡಿ:</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>ಮೇಲಿನ ಫೋಲ್ಡರ್</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>ಹೊಸ ಫೋಲ್ಡರ್ ರಚಿಸಿ</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>ಹೊಸ ಫೋಲ್ಡರ್</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>ಹೊಸ ಫೋಲ್ಡರ್</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>ಪಟ್ಟಿ ನೋಟ</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>ವಿವರ ನೋಟ</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>ಅಡಗಿಸಿದ ಕಡತ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>ತೋರಿಸಿ: </translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>ಹೆಸರು ಬದಲಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>ತೆಗೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>&apos;%1&apos; ಅನ್ನು ಖಂಡಿತ ಅಳಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; ಅನ್ನು ಬದಲಿಸದಂತೆ ರಕ್ಷಿಸಲಾಗಿದೆ.
ಆದರೂ ಅಳಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>ಫೋಲ್ಡರ್ ಅಳಿಸಲು ಆಗಲಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 ಈಗಾಗಲೇ ಇದೆ.
ಅದನ್ನು ಬದಲಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
ಕಡತ ಸಿಗಲಿಲ್ಲ.
ಕಡತದ ಹೆಸರು ಸರಿಯಿದೆಯೇ ಎಂದು ಪರಿಶೀಲಿಸಿ.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
ಫೋಲ್ಡರ್ ಸಿಗಲಿಲ್ಲ.
ಫೋಲ್ಡರಿನ ಹೆಸರು ಸರಿಯಿದೆಯೇ ಎಂದು ಪರಿಶೀಲಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>ಹೆಸರು</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>ಗಾತ್ರ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>ಬಗೆ</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>ಬದಲಿಸಿದ ದಿನಾಂಕ</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>ಕಂಪ್ಯೂಟರ್</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>ನನ್ನ ಕಂಪ್ಯೂಟರ್</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>ಹಿಂಪಡೆ</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ಮತ್ತೆ ಮಾಡು</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>ಕತ್ತರಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>ನಕಲಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>ಅಂಟಿಸಿ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>ಎಲ್ಲವನ್ನೂ ಆರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ಸರಿ</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>ಹೌದು</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>ಇಲ್ಲ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>ಮುದ್ರಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>ಮುದ್ರಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>ಆಯ್ಕೆಗಳು &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>ಆಯ್ಕೆಗಳು &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>ಕಡತಕ್ಕೆ ಮುದ್ರಿಸಿ (PDF)</translation>
    </message>
    <message>
        <source>Write PDF file</source>
        <translation>PDF ಕಡತ ಬರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>ಸ್ಥಳೀಯ ಕಡತ</translation>
    </message>
    <message>
        <source>All Pages</source>
        <translation>ಎಲ್ಲ ಪುಟಗಳು</translation>
    </message>
    <message>
        <source>Odd Pages</source>
        <translation>ಬೆಸ ಪುಟಗಳು</translation>
    </message>
    <message>
        <source>Even Pages</source>
        <translation>ಸಮ ಪುಟಗಳು</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Copies</source>
        <translation>ಪ್ರತಿಗಳು</translation>
    </message>
    <message>
        <source>Copies:</source>
        <translation>ಪ್ರತಿಗಳು:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>ಆಯ್ಕೆಗಳು</translation>
    </message>
    <message>
        <source>Print range</source>
        <translation>ಮುದ್ರಣ ವ್ಯಾಪ್ತಿ</translation>
    </message>
    <message>
        <source>Print all</source>
        <translation>ಎಲ್ಲವನ್ನೂ ಮುದ್ರಿಸಿ</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ಪುಟಗಳು</translation>
    </message>
    <message>
        <source>Pages from</source>
        <translation>ಪುಟ</translation>
    </message>
    <message>
        <source>to</source>
        <translation>ರಿಂದ</translation>
    </message>
    <message>
        <source>Page Set:</source>
        <translation>ಪುಟಗಳ ಗುಂಪು:</translation>
    </message>
    <message>
        <source>Output Settings</source>
        <translation>ಮುದ್ರಣದ ಆಯ್ಕೆಗಳು</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>ಕ್ರಮವಾಗಿ ಜೋಡಿಸಿ</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>ಹಿಮ್ಮುಖ ಕ್ರಮ</translation>
    </message>
    <message>
        <source>Color Mode</source>
        <translation>ಬಣ್ಣದ ವಿಧಾನ</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>ಬಣ್ಣ</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>ಬೂದು ಛಾಯೆ</translation>
    </message>
    <message>
        <source>Double Sided Printing</source>
        <translation>ಎರಡೂ ಬದಿ ಮುದ್ರಣ</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>ಬೇಡ</translation>
    </message>
    <message>
        <source>Long side binding</source>
        <translation>ಉದ್ದ ಬದಿಯ ಬೈಂಡಿಂಗ್</translation>
    </message>
    <message>
        <source>Short side binding</source>
        <translation>ಗಿಡ್ಡ ಬದಿಯ ಬೈಂಡಿಂಗ್</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>ಪ್ರಿಂಟರ್</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>ಹೆಸರು:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>ಗುಣಲಕ್ಷಣಗಳು</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>ಸ್ಥಳ:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>ಬಗೆ:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>ಉಳಿಸುವ ಕಡತ:</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>ಇಲ್ಲಿಗೆ ಸರಿಸಿ</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>ಮೇಲ್ತುದಿ</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>ಕೆಳತುದಿ</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>ಒಂದು ಪುಟ ಮೇಲೆ</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>ಒಂದು ಪುಟ ಕೆಳಗೆ</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>ಮೇಲೆ ಸರಿಸಿ</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>ಕೆಳಗೆ ಸರಿಸಿ</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>ಎಡ ಅಂಚು</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>ಬಲ ಅಂಚು</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>ಒಂದು ಪುಟ ಎಡಕ್ಕೆ</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>ಒಂದು ಪುಟ ಬಲಕ್ಕೆ</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>ಎಡಕ್ಕೆ ಸರಿಸಿ</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>ಬಲಕ್ಕೆ ಸರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>QuestionDialogForm</name>
    <message>
        <source>Your question</source>
        <translation>ನಿಮ್ಮ ಪ್ರಶ್ನೆ</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>ತಲೆಬರಹ</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>ಪ್ರಶ್ನೆ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>ಉತ್ತರ</translation>
    </message>
    <message>
        <source>Use this as the answer</source>
        <translation>ಇದನ್ನೇ ಉತ್ತರವಾಗಿ ಬಳಸಿ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Save in the list</source>
        <translation>ಪಟ್ಟಿಯಲ್ಲಿ ಉಳಿಸಿ</translation>
    </message>
</context>
<context>
    <name>RankingDialogForm</name>
    <message>
        <source>The teams are ranked by the steps of all their walkers, added up.</source>
        <translation>ತಂಡದ ಎಲ್ಲ ನಡಿಗೆದಾರರ ಹೆಜ್ಜೆಗಳನ್ನು ಕೂಡಿ ಸ್ಥಾನ ನಿರ್ಧರಿಸಲಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>Play 5 more minutes</source>
        <translation>ಇನ್ನೂ 5 ನಿಮಿಷ ಆಡಿ</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>ಹಾಸು ನೋಡಿ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>ಆಯಿತು</translation>
    </message>
</context>
<context>
    <name>ReadingDialogForm</name>
    <message>
        <source>Up</source>
        <translation>ಮೇಲೆ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>ಕೆಳಗೆ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1 ಹಾಕಿದ ಗರ %2.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>ಬೇರೆ ಕಿಟಕಿ ಈ ಕಡತವನ್ನು ಬಳಸುತ್ತಿದೆ.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam results. One begins with &quot;%1 %2&quot;.</source>
        <translation>ಇದು ವಿಮಾನಂ ಫಲಿತಾಂಶಗಳ ಕಡತವಲ್ಲ. ಅಂಥ ಕಡತ &quot;%1 %2&quot; ಎಂದು ಆರಂಭವಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>These results were written by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ಈ ಫಲಿತಾಂಶಗಳನ್ನು ಹೊಸ ವಿಮಾನಂ, ಕಡತ ಸ್ವರೂಪದ ಆವೃತ್ತಿ %1ರಲ್ಲಿ ಬರೆದಿದೆ. ಈ ವಿಮಾನಂ ಆವೃತ್ತಿ %2ರವರೆಗೆ ಮಾತ್ರ ಓದುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a result.</source>
        <translation>&quot;%1&quot; ಫಲಿತಾಂಶದ ಭಾಗವಲ್ಲ.</translation>
    </message>
    <message>
        <source>A result needs a time, a seed, a game, a level, an outcome and a name.</source>
        <translation>ಫಲಿತಾಂಶಕ್ಕೆ ಸಮಯ, ಬೀಜಸಂಖ್ಯೆ, ಆಟ, ಮಟ್ಟ, ಸೋಲು-ಗೆಲುವು ಮತ್ತು ಹೆಸರು ಬೇಕು.</translation>
    </message>
    <message>
        <source>There is no game called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; ಎಂಬ ಆಟವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not won, lost or shared.</source>
        <translation>&quot;%1&quot; ಎಂಬುದು won, lost ಅಥವಾ shared ಅಲ್ಲ.</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Against</source>
        <translation>ಎದುರಾಳಿ</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>ಗೆಲುವು</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>ಸೋಲು</translation>
    </message>
    <message>
        <source>You shared</source>
        <translation>ಸಮ</translation>
    </message>
    <message>
        <source>Games ago</source>
        <translation>ಎಷ್ಟು ಆಟ ಹಿಂದೆ</translation>
    </message>
    <message>
        <source>You played like</source>
        <translation>ಆಡಿದ ಮಟ್ಟ</translation>
    </message>
    <message>
        <source>Points given up</source>
        <translation>ಕಳೆದುಕೊಂಡ ಅಂಕ</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>ಸಹಾಯದಿಂದ</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>ಹೌದು</translation>
    </message>
    <message>
        <source>No</source>
        <translation>ಇಲ್ಲ</translation>
    </message>
    <message>
        <source>%1 and %2 · %3</source>
        <translation>%1 ಮತ್ತು %2 · %3</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and you will see here how you do against each of its levels.</source>
        <translation>ಕಂಪ್ಯೂಟರ್ ಎದುರು ಒಂದು ಆಟ ಮುಗಿಸಿ. ಅದರ ಪ್ರತಿ ಮಟ್ಟದ ಎದುರು ನೀವು ಹೇಗೆ ಆಡುತ್ತೀರೆಂದು ಇಲ್ಲಿ ಕಾಣುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This is page %1 of %2. Those who played last come first.</source>
        <translation>ಇದು %2ರಲ್ಲಿ %1ನೇ ಪುಟ. ಇತ್ತೀಚೆಗೆ ಆಡಿದವರು ಮೊದಲು ಬರುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>ಮುಂದಿನ ಪುಟ</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>ಮೊದಲ ಪುಟ</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win, and points are counted for each choice. Help means hints, the coach or undo.</source>
        <translation>ಒಂದು ಅಂಕ ಎಂದರೆ 100ರಲ್ಲಿ 1ರಷ್ಟು ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ. ಪ್ರತಿ ಆಯ್ಕೆಗೂ ಅಂಕಗಳನ್ನು ಎಣಿಸಲಾಗುತ್ತದೆ. ಸಹಾಯ ಎಂದರೆ ಸುಳಿವು, ಕೋಚ್ ಅಥವಾ ಹಿಂಪಡೆತ.</translation>
    </message>
    <message>
        <source>To keep your results apart from other people’s, type your name when you start a game. Games between two people count once both have names.</source>
        <translation>ನಿಮ್ಮ ಫಲಿತಾಂಶಗಳನ್ನು ಪ್ರತ್ಯೇಕವಾಗಿಡಲು, ಆಟ ಆರಂಭಿಸುವಾಗ ನಿಮ್ಮ ಹೆಸರು ಟೈಪ್ ಮಾಡಿ. ಇಬ್ಬರ ನಡುವಿನ ಆಟಗಳು ಇಬ್ಬರಿಗೂ ಹೆಸರಿದ್ದಾಗ ಲೆಕ್ಕಕ್ಕೆ ಬರುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>No new results are kept until this file is mended or removed: %1</source>
        <translation>ಈ ಕಡತವನ್ನು ಸರಿಪಡಿಸುವ ಅಥವಾ ತೆಗೆಯುವವರೆಗೆ ಹೊಸ ಫಲಿತಾಂಶಗಳು ಉಳಿಯುವುದಿಲ್ಲ: %1</translation>
    </message>
    <message>
        <source>How you played in your last games</source>
        <translation>ಇತ್ತೀಚಿನ ಆಟಗಳಲ್ಲಿ ನೀವು ಹೇಗೆ ಆಡಿದಿರಿ</translation>
    </message>
</context>
<context>
    <name>ReviewPanelForm</name>
    <message>
        <source>Review</source>
        <translation>ವಿಮರ್ಶೆ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
    <message>
        <source>How far the review has got</source>
        <translation>ವಿಮರ್ಶೆಯ ಪ್ರಗತಿ</translation>
    </message>
    <message>
        <source>The chances to win through the game</source>
        <translation>ಆಟದುದ್ದಕ್ಕೂ ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆಗಳು</translation>
    </message>
    <message>
        <source>The mistakes</source>
        <translation>ತಪ್ಪುಗಳು</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ</translation>
    </message>
</context>
<context>
    <name>RiskPanelForm</name>
    <message>
        <source>The risks</source>
        <translation>ಅಪಾಯಗಳು</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>ಮುಂದಿನ ಗರ</translation>
    </message>
    <message>
        <source>Whole turn</source>
        <translation>ಇಡೀ ಸರದಿ</translation>
    </message>
</context>
<context>
    <name>RiskWords</name>
    <message>
        <source>%1 then %2</source>
        <extracomment>One throw and then another.</extracomment>
        <translation>%1 ಆಮೇಲೆ %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <extracomment>Two ways to make a capture.</extracomment>
        <translation>%1, ಅಥವಾ %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ಅಥವಾ %2</translation>
    </message>
    <message>
        <source>%1 needs %2, or other throws.</source>
        <translation>%1 ಪಕ್ಷಕ್ಕೆ %2, ಅಥವಾ ಬೇರೆ ಕೆಲವು ಗರಗಳು ಬೇಕು.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1: %2 ಬೇಕು.</translation>
    </message>
    <message>
        <source>After move %1: %2.</source>
        <translation>ನಡೆ %1ರ ನಂತರ: %2.</translation>
    </message>
    <message>
        <source>%1, %2 on square %3: %4.</source>
        <translation>%1, ಮನೆ %3ರಲ್ಲಿರುವ %2: %4.</translation>
    </message>
    <message>
        <source>%1, %2 on its step %3: %4.</source>
        <translation>%1, ತನ್ನ ಹೆಜ್ಜೆ %3ರಲ್ಲಿರುವ %2: %4.</translation>
    </message>
    <message>
        <source>no risk</source>
        <translation>ಅಪಾಯವಿಲ್ಲ</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1ರಿಂದ %2ರವರೆಗೆ</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>ಸುಮಾರು %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The moved %1 is safe.</source>
        <translation>ನಡೆಸಿದ %1 ಸುರಕ್ಷಿತ.</translation>
    </message>
    <message>
        <source>For the moved %1 alone it is %2.</source>
        <translation>ನಡೆಸಿದ %1 ಒಂದನ್ನೇ ನೋಡಿದರೆ: %2.</translation>
    </message>
</context>
<context>
    <name>RivalryWords</name>
    <message>
        <source>In all their games, %1 has won %2 and %3 has won %4.</source>
        <translation>ಇವರ ಎಲ್ಲ ಆಟಗಳಲ್ಲಿ %1 ಗೆದ್ದದ್ದು %2, %3 ಗೆದ್ದದ್ದು %4.</translation>
    </message>
    <message numerus="yes">
        <source>They shared %n game(s).</source>
        <translation>
            <numerusform>%n ಆಟ ಸಮವಾಯಿತು.</numerusform>
            <numerusform>%n ಆಟಗಳು ಸಮವಾದವು.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>&quot;%1&quot; is not a throw in this game. Use one of: %2.</source>
        <translation>&quot;%1&quot; ಈ ಆಟದ ಗರವಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %2.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use a number from %3 to %4.</source>
        <translation>ಸ್ವಂತ ನಿಯಮ %1 &quot;%2&quot; ಆಗಿರಲಾಗದು. %3ರಿಂದ %4ರವರೆಗಿನ ಸಂಖ್ಯೆ ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>ಸ್ವಂತ ನಿಯಮ %1 &quot;%2&quot; ಆಗಿರಲಾಗದು. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %3.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;. Use one of: %2.</source>
        <translation>&quot;%1&quot; ಎಂಬ ನಿಯಮಗಳಿಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %2.</translation>
    </message>
    <message>
        <source>The rules %1 have no house rule &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 ನಿಯಮಗಳಲ್ಲಿ &quot;%2&quot; ಎಂಬ ಸ್ವಂತ ನಿಯಮವಿಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %3.</translation>
    </message>
    <message>
        <source>With %1=%2, the house rule %3 must be %4 or less, not %5.</source>
        <translation>%1=%2 ಇದ್ದಾಗ, ಸ್ವಂತ ನಿಯಮ %3 %4 ಅಥವಾ ಕಡಿಮೆ ಇರಬೇಕು; %5 ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a house rule. Write NAME=VALUE, such as %2=%3.</source>
        <translation>&quot;%1&quot; ಸ್ವಂತ ನಿಯಮವಲ್ಲ. ಹೆಸರು=ಬೆಲೆ ಎಂದು ಬರೆಯಿರಿ. ಉದಾ: %2=%3.</translation>
    </message>
    <message>
        <source>The rules %1 are for %2 players, not %3.</source>
        <translation>%1 ನಿಯಮಗಳು %2 ಆಟಗಾರರಿಗೆ; %3 ಆಟಗಾರರಿಗಲ್ಲ.</translation>
    </message>
    <message>
        <source>These rules need %1 players, not %2.</source>
        <translation>ಈ ನಿಯಮಗಳಿಗೆ %1 ಆಟಗಾರರು ಬೇಕು; %2 ಅಲ್ಲ.</translation>
    </message>
    <message>
        <source>The starting position is for other rules.</source>
        <translation>ಆರಂಭದ ಸ್ಥಿತಿ ಬೇರೆ ನಿಯಮಗಳದ್ದು.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>ಆಟ ಈಗಾಗಲೇ ಮುಗಿದಿದೆ.</translation>
    </message>
    <message>
        <source>The throw before this one has no move.</source>
        <translation>ಇದರ ಹಿಂದಿನ ಗರಕ್ಕೆ ನಡೆ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>These dice cannot throw %1.</source>
        <translation>ಈ ದಾಳಗಳಲ್ಲಿ %1 ಬೀಳಲಾರದು.</translation>
    </message>
    <message>
        <source>There must be a throw before a move.</source>
        <translation>ನಡೆಗೆ ಮೊದಲು ಗರ ಇರಬೇಕು.</translation>
    </message>
    <message>
        <source>That move is not legal now.</source>
        <translation>ಈಗ ಆ ನಡೆಗೆ ಅವಕಾಶವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Only a player in a game for two can resign.</source>
        <translation>ಇಬ್ಬರ ಆಟದ ಆಟಗಾರರು ಮಾತ್ರ ಸೋಲೊಪ್ಪಿಕೊಳ್ಳಬಹುದು.</translation>
    </message>
    <message>
        <source>There is no throw to forfeit.</source>
        <translation>ಬಿಟ್ಟುಕೊಡಲು ಯಾವ ಗರವೂ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no seat. The seats are 1 to %2.</source>
        <translation>&quot;%1&quot; ಯಾವ ಪಕ್ಷವೂ ಅಲ್ಲ. ಪಕ್ಷಗಳು 1ರಿಂದ %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Use home, off or a step from %2 to %3.</source>
        <translation>&quot;%1&quot; ಜಾಗವಲ್ಲ. home, off ಅಥವಾ %2ರಿಂದ %3ರವರೆಗಿನ ಹೆಜ್ಜೆ ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>This game has no gates, so leave out the +.</source>
        <translation>ಈ ಆಟದಲ್ಲಿ ಬಾಗಿಲುಗಳಿಲ್ಲ, ಹಾಗಾಗಿ + ಬಿಟ್ಟುಬಿಡಿ.</translation>
    </message>
    <message>
        <source>Seat %1 must list %2 pieces, but it lists %3.</source>
        <translation>ಪಕ್ಷ %1ರಲ್ಲಿ %2 ಕಾಯಿಗಳಿರಬೇಕು, ಆದರೆ ಇರುವುದು %3.</translation>
    </message>
    <message>
        <source>The position must end with : and the sun&apos;s step, from 0 to %1.</source>
        <translation>ಸ್ಥಿತಿಯ ಕೊನೆಯಲ್ಲಿ : ಮತ್ತು ಸೂರ್ಯನ ಹೆಜ್ಜೆ (0ಯಿಂದ %1) ಇರಬೇಕು.</translation>
    </message>
    <message>
        <source>The position must end with : and the rounds played, from 0 to %1.</source>
        <translation>ಸ್ಥಿತಿಯ ಕೊನೆಯಲ್ಲಿ : ಮತ್ತು ಆಡಿದ ಸುತ್ತುಗಳು (0ಯಿಂದ %1) ಇರಬೇಕು.</translation>
    </message>
    <message>
        <source>Nothing is counted here, so leave out &quot;:%1&quot;.</source>
        <translation>ಇಲ್ಲಿ ಏನನ್ನೂ ಎಣಿಸುವುದಿಲ್ಲ, ಹಾಗಾಗಿ &quot;:%1&quot; ಬಿಟ್ಟುಬಿಡಿ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count of throws in a row. Use 1 to %2.</source>
        <translation>&quot;%1&quot; ಸತತ ಗರಗಳ ಎಣಿಕೆಯಲ್ಲ. 1ರಿಂದ %2 ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seat to throw. Use 1 to %2, or - after the end.</source>
        <translation>&quot;%1&quot; ಗರ ಹಾಕುವ ಪಕ್ಷವಲ್ಲ. 1ರಿಂದ %2 ಬಳಸಿ; ಆಟ ಮುಗಿದಿದ್ದರೆ - ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>A position is the seats, a space and the seat to throw, as in %1</source>
        <translation>ಸ್ಥಿತಿಯಲ್ಲಿ ಪಕ್ಷಗಳು, ಒಂದು ಖಾಲಿ ಜಾಗ ಮತ್ತು ಗರ ಹಾಕುವ ಪಕ್ಷ ಇರುತ್ತವೆ. ಉದಾ: %1</translation>
    </message>
    <message>
        <source>The position must have %1 seats, but it has %2.</source>
        <translation>ಸ್ಥಿತಿಯಲ್ಲಿ %1 ಪಕ್ಷಗಳಿರಬೇಕು, ಆದರೆ ಇರುವುದು %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a legal move with a throw of %2. Use one of: %3.</source>
        <translation>ಗರ %2 ಬಿದ್ದಾಗ &quot;%1&quot; ಸರಿಯಾದ ನಡೆಯಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %3.</translation>
    </message>
    <message>
        <source>Write a position and then a throw, as in %1 1</source>
        <translation>ಮೊದಲು ಸ್ಥಿತಿ, ಆಮೇಲೆ ಗರ ಬರೆಯಿರಿ. ಉದಾ: %1 1</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to make.</source>
        <translation>ಆಟ ಮುಗಿದಿದೆ, ಹಾಗಾಗಿ ಆಡಲು ನಡೆ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. Use one of: %2.</source>
        <translation>&quot;%1&quot; ಆಟಗಾರರಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Use one of: %2.</source>
        <translation>&quot;%1&quot; ಬಣ್ಣವಲ್ಲ. ಇವುಗಳಲ್ಲಿ ಒಂದನ್ನು ಬಳಸಿ: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; ಬೀಜಸಂಖ್ಯೆಯಲ್ಲ. 0ಯಿಂದ %2ರವರೆಗಿನ ಪೂರ್ಣ ಸಂಖ್ಯೆ ಬಳಸಿ.</translation>
    </message>
    <message>
        <source>A piece of seat %1 can only be taken by another seat.</source>
        <translation>ಪಕ್ಷ %1ರ ಕಾಯಿಯನ್ನು ಬೇರೆ ಪಕ್ಷ ಮಾತ್ರ ಹಿಡಿಯಬಹುದು.</translation>
    </message>
    <message>
        <source>The lion of seat %1 must be on a square from 1 to %2, or taken.</source>
        <translation>ಪಕ್ಷ %1ರ ಸಿಂಹ 1ರಿಂದ %2ರವರೆಗಿನ ಮನೆಯಲ್ಲಿರಬೇಕು, ಅಥವಾ ಸೆರೆಯಾಗಿರಬೇಕು.</translation>
    </message>
    <message>
        <source>The steps run from 1 to %1.</source>
        <translation>ಹೆಜ್ಜೆಗಳು 1ರಿಂದ %1ರವರೆಗೆ ಇವೆ.</translation>
    </message>
    <message>
        <source>Seat %1 has two pieces on the head, which holds only one.</source>
        <translation>ತಲೆಯ ಮೇಲೆ ಪಕ್ಷ %1ರ ಎರಡು ಕಾಯಿಗಳಿವೆ; ಅಲ್ಲಿ ಒಂದಕ್ಕೆ ಮಾತ್ರ ಜಾಗ.</translation>
    </message>
    <message>
        <source>Opponents cannot stand together on square %1.</source>
        <translation>ಮನೆ %1ರಲ್ಲಿ ಎದುರಾಳಿಗಳು ಒಟ್ಟಿಗೆ ನಿಲ್ಲುವಂತಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The lion on square %1 must stand alone.</source>
        <translation>ಮನೆ %1ರಲ್ಲಿರುವ ಸಿಂಹ ಒಂಟಿಯಾಗಿರಬೇಕು.</translation>
    </message>
    <message>
        <source>The game is over exactly when the sun is on step %1.</source>
        <translation>ಸೂರ್ಯ ಹೆಜ್ಜೆ %1ಕ್ಕೆ ಬಂದಾಗಲೇ ಆಟ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The game is over exactly when %1 rounds have been played.</source>
        <translation>ಸರಿಯಾಗಿ %1 ಸುತ್ತು ಆಡಿದಾಗಲೇ ಆಟ ಮುಗಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>With the sun on step %1, it is the turn of seat %2.</source>
        <translation>ಸೂರ್ಯ ಹೆಜ್ಜೆ %1ರಲ್ಲಿದ್ದಾಗ ಪಕ್ಷ %2ರ ಸರದಿ.</translation>
    </message>
    <message>
        <source>No piece is taken for good in this game.</source>
        <translation>ಈ ಆಟದಲ್ಲಿ ಯಾವ ಕಾಯಿಯೂ ಶಾಶ್ವತವಾಗಿ ಸೆರೆಯಾಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>This game has no home. Pieces start on step 0.</source>
        <translation>ಈ ಆಟದಲ್ಲಿ ಗೂಡಿಲ್ಲ. ಕಾಯಿಗಳು ಹೆಜ್ಜೆ 0ಯಿಂದ ಹೊರಡುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>The last step is %1.</source>
        <translation>ಕೊನೆಯ ಹೆಜ್ಜೆ %1.</translation>
    </message>
    <message>
        <source>No piece stays on step %1. One that lands there is off.</source>
        <translation>ಹೆಜ್ಜೆ %1ರಲ್ಲಿ ಯಾವ ಕಾಯಿಯೂ ಉಳಿಯುವುದಿಲ್ಲ. ಅಲ್ಲಿಗೆ ಬಂದ ಕಾಯಿ ಹಣ್ಣಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Seat %1 has a piece past its gate, but the gate is shut.</source>
        <translation>ಪಕ್ಷ %1ರ ಒಂದು ಕಾಯಿ ಬಾಗಿಲು ದಾಟಿದೆ, ಆದರೆ ಬಾಗಿಲು ಮುಚ್ಚಿದೆ.</translation>
    </message>
    <message>
        <source>Seat %1 has every piece on its start, so its gate must be shut.</source>
        <translation>ಪಕ್ಷ %1ರ ಎಲ್ಲ ಕಾಯಿಗಳೂ ಆರಂಭದ ಮನೆಯಲ್ಲಿವೆ, ಹಾಗಾಗಿ ಅದರ ಬಾಗಿಲು ಮುಚ್ಚಿರಬೇಕು.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2 with an opponent, but that square is not safe.</source>
        <translation>ಪಕ್ಷ %1ರ ಹೆಜ್ಜೆ %2ರಲ್ಲಿ ಎದುರಾಳಿಯೂ ಇದೆ, ಆದರೆ ಆ ಮನೆ ಕಟ್ಟೆಯಲ್ಲ.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow one piece to a square.</source>
        <translation>ಪಕ್ಷ %1ರ ಹೆಜ್ಜೆ %2ರಲ್ಲಿ ಒಂದಕ್ಕಿಂತ ಹೆಚ್ಚು ಕಾಯಿಗಳಿವೆ, ಆದರೆ ಈ ನಿಯಮಗಳಲ್ಲಿ ಮನೆಗೆ ಒಂದೇ ಕಾಯಿ.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow that only on safe squares.</source>
        <translation>ಪಕ್ಷ %1ರ ಹೆಜ್ಜೆ %2ರಲ್ಲಿ ಒಂದಕ್ಕಿಂತ ಹೆಚ್ಚು ಕಾಯಿಗಳಿವೆ, ಆದರೆ ಈ ನಿಯಮಗಳಲ್ಲಿ ಅದು ಕಟ್ಟೆಗಳಲ್ಲಿ ಮಾತ್ರ ಸಾಧ್ಯ.</translation>
    </message>
    <message>
        <source>Only one seat can have every piece off.</source>
        <translation>ಒಂದು ಪಕ್ಷದ್ದು ಮಾತ್ರ ಎಲ್ಲ ಕಾಯಿಗಳೂ ಹಣ್ಣಾಗಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>A seat has every piece off, so the game must be over.</source>
        <translation>ಒಂದು ಪಕ್ಷದ ಎಲ್ಲ ಕಾಯಿಗಳೂ ಹಣ್ಣಾಗಿವೆ, ಹಾಗಾಗಿ ಆಟ ಮುಗಿದಿರಬೇಕು.</translation>
    </message>
    <message>
        <source>The game is marked as over, but no seat has every piece off.</source>
        <translation>ಆಟ ಮುಗಿದಿದೆ ಎಂದು ಗುರುತಿಸಲಾಗಿದೆ, ಆದರೆ ಯಾವ ಪಕ್ಷವೂ ಎಲ್ಲ ಕಾಯಿಗಳನ್ನು ಹಣ್ಣು ಮಾಡಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The sides are past each other, so the truce must open every gate.</source>
        <translation>ಪಕ್ಷಗಳು ಒಂದನ್ನೊಂದು ದಾಟಿವೆ, ಹಾಗಾಗಿ ರಾಜಿಯಿಂದ ಎಲ್ಲ ಬಾಗಿಲುಗಳೂ ತೆರೆದಿರಬೇಕು.</translation>
    </message>
</context>
<context>
    <name>RulesSetter</name>
    <message>
        <source>You see</source>
        <translation>ಕಾಣುವುದು</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>ಬೆಲೆ</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>ಮಾಡಬೇಕಾದ್ದು</translation>
    </message>
</context>
<context>
    <name>RulesWords</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2ರಲ್ಲಿ %1</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>1%ಕ್ಕಿಂತ ಕಡಿಮೆ</translation>
    </message>
    <message>
        <source>† marks our own decision, where the published rules do not say.</source>
        <translation>ಪ್ರಕಟಿತ ನಿಯಮಗಳು ಹೇಳದ ಕಡೆ ನಾವೇ ಮಾಡಿದ ತೀರ್ಮಾನಕ್ಕೆ † ಗುರುತಿದೆ.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a shell lands mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>ಈ ಆಟದಲ್ಲಿ ಕವಡೆ 100ರಲ್ಲಿ %n ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುತ್ತದೆ.</numerusform>
            <numerusform>ಈ ಆಟದಲ್ಲಿ ಕವಡೆ 100ರಲ್ಲಿ %n ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುತ್ತದೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>ಮತ್ತೆ ಗರ ಹಾಕಿ.</translation>
    </message>
</context>
<context>
    <name>SaveNotices</name>
    <message>
        <source>We will keep trying.</source>
        <translation>ನಾವು ಪ್ರಯತ್ನಿಸುತ್ತಲೇ ಇರುತ್ತೇವೆ.</translation>
    </message>
    <message>
        <source>This game is open in another window or on another computer, so you are playing in a copy.</source>
        <translation>ಈ ಆಟ ಬೇರೆ ಕಿಟಕಿಯಲ್ಲಿ ಅಥವಾ ಬೇರೆ ಕಂಪ್ಯೂಟರಿನಲ್ಲಿ ತೆರೆದಿದೆ, ಹಾಗಾಗಿ ನೀವು ಅದರ ಪ್ರತಿಯಲ್ಲಿ ಆಡುತ್ತಿದ್ದೀರಿ.</translation>
    </message>
    <message>
        <source>This class is open in another window or on another computer, so your changes go into a copy.</source>
        <translation>ಈ ತರಗತಿ ಬೇರೆ ಕಿಟಕಿಯಲ್ಲಿ ಅಥವಾ ಬೇರೆ ಕಂಪ್ಯೂಟರಿನಲ್ಲಿ ತೆರೆದಿದೆ, ಹಾಗಾಗಿ ನಿಮ್ಮ ಬದಲಾವಣೆಗಳು ಅದರ ಪ್ರತಿಗೆ ಹೋಗುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>“Save as” can put a game on another drive.</source>
        <translation>“ಹೀಗೆ ಉಳಿಸಿ” ಬಳಸಿ ಆಟವನ್ನು ಬೇರೆ ಡ್ರೈವಿನಲ್ಲಿ ಇಡಬಹುದು.</translation>
    </message>
    <message>
        <source>“Export” can put the tallies on another drive.</source>
        <translation>“ರಫ್ತು” ಬಳಸಿ ತಾಳೆಗಳನ್ನು ಬೇರೆ ಡ್ರೈವಿನಲ್ಲಿ ಇಡಬಹುದು.</translation>
    </message>
</context>
<context>
    <name>SeatRowForm</name>
    <message>
        <source>Real throws</source>
        <translation>ನಿಜವಾದ ಗರ</translation>
    </message>
    <message>
        <source>Throw on your own table, and tap in what you see.</source>
        <translation>ನಿಮ್ಮದೇ ಮೇಜಿನ ಮೇಲೆ ಗರ ಹಾಕಿ, ಬಿದ್ದದ್ದನ್ನು ಇಲ್ಲಿ ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>ಕೋಚ್</translation>
    </message>
    <message>
        <source>The coach speaks up after a big mistake.</source>
        <translation>ದೊಡ್ಡ ತಪ್ಪಾದಾಗ ಕೋಚ್ ತಿಳಿಸುತ್ತಾರೆ.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 ಮತ್ತು %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>ಸಾಲು %1: %2</translation>
    </message>
</context>
<context>
    <name>SheetDialogForm</name>
    <message>
        <source>The shaded cells will be read. Click the mark of a row or a column to change it.</source>
        <translation>ಬಣ್ಣ ಹಚ್ಚಿದ ಕೋಶಗಳನ್ನು ಓದಲಾಗುತ್ತದೆ. ಅಡ್ಡಸಾಲು ಅಥವಾ ಕಂಬಸಾಲಿನ ಗುರುತನ್ನು ಬದಲಿಸಲು ಆ ಗುರುತನ್ನು ಕ್ಲಿಕ್ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>Your sheet. Press Space to mark a row or a column.</source>
        <translation>ನಿಮ್ಮ ಹಾಳೆ. ಅಡ್ಡಸಾಲು ಅಥವಾ ಕಂಬಸಾಲನ್ನು ಗುರುತಿಸಲು Space ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>ಬಿಟ್ಟುಬಿಡಿ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ಟಿಪ್ಪಣಿಗಳು</translation>
    </message>
    <message>
        <source>Turn the table</source>
        <translation>ಕೋಷ್ಟಕ ತಿರುಗಿಸಿ</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>ಕವಡೆಗಳು</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
</context>
<context>
    <name>SidePanelForm</name>
    <message>
        <source>The throws so far</source>
        <translation>ಈವರೆಗಿನ ಗರಗಳು</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>ಗರ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ಹಿಂಪಡೆ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ಸುಳಿವು</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>ಗರ ಹಾಕಿ</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>You played like %2 this time. For each choice, you gave up %3 points of your chance to win.</source>
        <translation>ಈ ಬಾರಿ ನೀವು %2 ಮಟ್ಟದಲ್ಲಿ ಆಡಿದಿರಿ. ಪ್ರತಿ ಆಯ್ಕೆಗೆ ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆಯ %3 ಅಂಕ ಕಳೆದುಕೊಂಡಿರಿ.</translation>
    </message>
    <message>
        <source>%1 played like %2.</source>
        <translation>%1 ಆಡಿದ ಮಟ್ಟ: %2.</translation>
    </message>
    <message>
        <source>This game was played with help.</source>
        <translation>ಈ ಆಟವನ್ನು ಸಹಾಯ ಪಡೆದು ಆಡಲಾಗಿದೆ.</translation>
    </message>
</context>
<context>
    <name>SlidePageForm</name>
    <message>
        <source>A picture</source>
        <translation>ಒಂದು ಚಿತ್ರ</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>It has %n piece(s) at home.</source>
        <translation>
            <numerusform>ಇದರ %n ಕಾಯಿ ಗೂಡಿನಲ್ಲಿದೆ.</numerusform>
            <numerusform>ಇದರ %n ಕಾಯಿಗಳು ಗೂಡಿನಲ್ಲಿವೆ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) finished.</source>
        <translation>
            <numerusform>ಇದರ %n ಕಾಯಿ ಗುರಿ ಮುಟ್ಟಿದೆ.</numerusform>
            <numerusform>ಇದರ %n ಕಾಯಿಗಳು ಗುರಿ ಮುಟ್ಟಿವೆ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) safe on step %1.</source>
        <translation>
            <numerusform>ಇದರ %n ಕಾಯಿ ಹೆಜ್ಜೆ %1ರಲ್ಲಿ ಸುರಕ್ಷಿತವಾಗಿದೆ.</numerusform>
            <numerusform>ಇದರ %n ಕಾಯಿಗಳು ಹೆಜ್ಜೆ %1ರಲ್ಲಿ ಸುರಕ್ಷಿತವಾಗಿವೆ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) on step %1.</source>
        <translation>
            <numerusform>ಇದರ %n ಕಾಯಿ ಹೆಜ್ಜೆ %1ರಲ್ಲಿದೆ.</numerusform>
            <numerusform>ಇದರ %n ಕಾಯಿಗಳು ಹೆಜ್ಜೆ %1ರಲ್ಲಿವೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is on step %2.</source>
        <translation>%1 ಹೆಜ್ಜೆ %2ರಲ್ಲಿದೆ.</translation>
    </message>
    <message>
        <source>The %1 is at home.</source>
        <translation>%1 ಗೂಡಿನಲ್ಲಿದೆ.</translation>
    </message>
    <message>
        <source>The %1 has finished.</source>
        <translation>%1 ಗುರಿ ಮುಟ್ಟಿದೆ.</translation>
    </message>
    <message>
        <source>The %1 has been taken.</source>
        <translation>%1 ಸೆರೆಯಾಗಿದೆ.</translation>
    </message>
    <message>
        <source>On the route of %2, step %3 holds a piece of %1.</source>
        <translation>%2 ಪಕ್ಷದ ದಾರಿಯ ಹೆಜ್ಜೆ %3ರಲ್ಲಿ %1 ಪಕ್ಷದ ಕಾಯಿ ಇದೆ.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to step %3.</source>
        <translation>%1 ಹೆಜ್ಜೆ %2ರಿಂದ ಹೆಜ್ಜೆ %3ಕ್ಕೆ ಹೋಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The %1 goes from home to step %3.</source>
        <translation>%1 ಗೂಡಿನಿಂದ ಹೆಜ್ಜೆ %3ಕ್ಕೆ ಹೋಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to the finish.</source>
        <translation>%1 ಹೆಜ್ಜೆ %2ರಿಂದ ಗುರಿಗೆ ಹೋಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The sun is on step %1.</source>
        <translation>ಸೂರ್ಯ ಹೆಜ್ಜೆ %1ರಲ್ಲಿದ್ದಾನೆ.</translation>
    </message>
</context>
<context>
    <name>StartPageForm</name>
    <message>
        <source>Vimanam</source>
        <translation>ವಿಮಾನಂ</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India</source>
        <translation>ದಕ್ಷಿಣ ಭಾರತದ ಕಾಯಿ-ಕವಡೆಗಳ ಓಟದ ಆಟ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>ಮುಂದುವರಿಸಿ</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>ಕಲಿಯಿರಿ</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>ಅಭ್ಯಾಸ</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>ಇಬ್ಬರ ಆಟ</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ</translation>
    </message>
    <message>
        <source>Names and level…</source>
        <translation>ಹೆಸರು, ಮಟ್ಟ…</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>ಇನ್ನಷ್ಟು ಆಟಗಳು…</translation>
    </message>
    <message>
        <source>Past games…</source>
        <translation>ಹಿಂದಿನ ಆಟಗಳು…</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>ತರಗತಿ</translation>
    </message>
</context>
<context>
    <name>SummaryDialogForm</name>
    <message>
        <source>See the board</source>
        <translation>ಹಾಸು ನೋಡಿ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>ವಿಮರ್ಶೆ</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>ಹೊಸ ಆಟ…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>ಮತ್ತೆ ಆಡಿ</translation>
    </message>
</context>
<context>
    <name>TallyPageWords</name>
    <message>
        <source>Our names:</source>
        <translation>ನಮ್ಮ ಹೆಸರುಗಳು:</translation>
    </message>
    <message>
        <source>We think the commonest number of mouths up will be:</source>
        <translation>ಅತಿ ಹೆಚ್ಚು ಬೀಳುವ ಮೇಲ್ಮುಖಗಳ ಸಂಖ್ಯೆ, ನಮ್ಮ ಊಹೆಯಂತೆ:</translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s).</source>
        <translation>
            <numerusform>%n ಕವಡೆ ತೆಗೆದುಕೊಳ್ಳಿ.</numerusform>
            <numerusform>%n ಕವಡೆ ತೆಗೆದುಕೊಳ್ಳಿ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shake and throw them %Ln time(s).</source>
        <translation>
            <numerusform>ಅವನ್ನು ಕುಲುಕಿ %Ln ಬಾರಿ ಹಾಕಿ.</numerusform>
            <numerusform>ಅವನ್ನು ಕುಲುಕಿ %Ln ಬಾರಿ ಹಾಕಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each throw, count the mouths that are up and make one tally mark in that row. With ordinary dice, count a 1, 3 or 5 as a mouth up.</source>
        <translation>ಪ್ರತಿ ಗರದ ನಂತರ ಮೇಲ್ಮುಖಗಳನ್ನು ಎಣಿಸಿ, ಆ ಸಾಲಿನಲ್ಲಿ ಒಂದು ತಾಳೆ ಗುರುತು ಮಾಡಿ. ಸಾಮಾನ್ಯ ದಾಳಗಳಾದರೆ 1, 3 ಅಥವಾ 5ನ್ನು ಮೇಲ್ಮುಖ ಎಂದು ಎಣಿಸಿ.</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>ಮೇಲ್ಮುಖಗಳು</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>ಉದಾಹರಣೆ</translation>
    </message>
    <message>
        <source>Squares moved</source>
        <translation>ನಡೆದ ಮನೆಗಳು</translation>
    </message>
    <message>
        <source>Tally marks</source>
        <translation>ತಾಳೆ ಗುರುತುಗಳು</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>ಎಣಿಕೆ</translation>
    </message>
    <message>
        <source>Add up the counts. Do they come to %L1?</source>
        <translation>ಎಣಿಕೆಗಳನ್ನು ಕೂಡಿ. ಮೊತ್ತ %L1 ಆಯಿತೆ?</translation>
    </message>
    <message>
        <source>Our commonest number of mouths up was:</source>
        <translation>ನಮಗೆ ಅತಿ ಹೆಚ್ಚು ಬಿದ್ದ ಮೇಲ್ಮುಖಗಳ ಸಂಖ್ಯೆ:</translation>
    </message>
    <message>
        <source>We think that is because:</source>
        <translation>ನಮ್ಮ ಪ್ರಕಾರ ಇದಕ್ಕೆ ಕಾರಣ:</translation>
    </message>
    <message>
        <source>Tally sheet %1</source>
        <translation>ತಾಳೆ ಹಾಳೆ %1</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>ರೀತಿಗಳನ್ನು ಎಣಿಸಿ</translation>
    </message>
    <message>
        <source>Each row of circles is one throw. Shade the shells that are mouth up. Find every different way, and count them. You will not need all the circles.</source>
        <translation>ವೃತ್ತಗಳ ಪ್ರತಿ ಸಾಲೂ ಒಂದು ಗರ. ಮೇಲ್ಮುಖವಾದ ಕವಡೆಗಳಿಗೆ ಬಣ್ಣ ಹಚ್ಚಿ. ಬೇರೆ ಬೇರೆಯಾದ ಎಲ್ಲ ರೀತಿಗಳನ್ನೂ ಹುಡುಕಿ ಎಣಿಸಿ. ಎಲ್ಲ ವೃತ್ತಗಳೂ ಬೇಕಾಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The different ways</source>
        <translation>ಬೇರೆ ಬೇರೆ ರೀತಿಗಳು</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>ಎಷ್ಟು?</translation>
    </message>
    <message>
        <source>How many ways are there in all?</source>
        <translation>ಒಟ್ಟು ಎಷ್ಟು ರೀತಿಗಳಿವೆ?</translation>
    </message>
</context>
<context>
    <name>TeachingMaterial</name>
    <message>
        <source>Press Classroom on the first screen, and then the lesson. Go forward with a clicker or Page Down, and back with Page Up. You can leave, and come back to the same step.</source>
        <translation>ಮೊದಲ ಪರದೆಯಲ್ಲಿ “ತರಗತಿ” ಒತ್ತಿ, ಆಮೇಲೆ ಪಾಠ ಆರಿಸಿ. ಮುಂದೆ ಹೋಗಲು ಕ್ಲಿಕ್ಕರ್ ಅಥವಾ Page Down, ಹಿಂದೆ ಹೋಗಲು Page Up ಬಳಸಿ. ನಡುವೆ ಹೊರಬಂದರೂ ಅದೇ ಹಂತಕ್ಕೆ ಮರಳಬಹುದು.</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team %1</source>
        <translation>ತಂಡ %1</translation>
    </message>
    <message numerus="yes">
        <source>That is too many. A team can have up to %n member(s).</source>
        <translation>
            <numerusform>ಇದು ತುಂಬಾ ಹೆಚ್ಚು. ತಂಡದಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ %n ಜನ ಇರಬಹುದು.</numerusform>
            <numerusform>ಇದು ತುಂಬಾ ಹೆಚ್ಚು. ತಂಡದಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ %n ಜನ ಇರಬಹುದು.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put commas between the names.</source>
        <translation>ಹೆಸರುಗಳ ನಡುವೆ ಅಲ್ಪವಿರಾಮ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A member of a team, and the team.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>A person</source>
        <translation>ವ್ಯಕ್ತಿ</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>ಆರಂಭಿಕ</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>ಸಾಧಾರಣ</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>ಪ್ರಬಲ</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>ಪರಿಣತ</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>ಮಾಸ್ಟರ್</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ಯಾದೃಚ್ಛಿಕ</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>ಆಸೆಬುರುಕ</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>ಬಂಗಾರ</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>ನೀಲಿ</translation>
    </message>
    <message>
        <source>White</source>
        <translation>ಬಿಳಿ</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>ಹಸಿರು</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ಗುಲಾಬಿ</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>ನೇರಳೆ</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>ಆಟಗಾರ %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>ಕಂಪ್ಯೂಟರ್</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>ಕಂಪ್ಯೂಟರ್ %1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>ಒಂದು ಆಟ</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>%1 ಆಟಗಳ ಸರಣಿ</translation>
    </message>
    <message>
        <source>no mouths up</source>
        <translation>ಸೊನ್ನೆ ಮೇಲ್ಮುಖ</translation>
    </message>
    <message numerus="yes">
        <source>%n mouth(s) up</source>
        <translation>
            <numerusform>%n ಮೇಲ್ಮುಖ</numerusform>
            <numerusform>%n ಮೇಲ್ಮುಖ</numerusform>
        </translation>
    </message>
    <message>
        <source>no odd faces</source>
        <translation>ಸೊನ್ನೆ ಬೆಸ ಮುಖ</translation>
    </message>
    <message numerus="yes">
        <source>%n odd face(s)</source>
        <translation>
            <numerusform>%n ಬೆಸ ಮುಖ</numerusform>
            <numerusform>%n ಬೆಸ ಮುಖ</numerusform>
        </translation>
    </message>
    <message>
        <source>two blanks</source>
        <translation>ಎರಡೂ ಖಾಲಿ</translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s)</source>
        <translation>
            <numerusform>%n ಚುಕ್ಕೆ</numerusform>
            <numerusform>%n ಚುಕ್ಕೆ</numerusform>
        </translation>
    </message>
    <message>
        <source>no white tips</source>
        <translation>ಸೊನ್ನೆ ಬಿಳಿ ತುದಿ</translation>
    </message>
    <message numerus="yes">
        <source>%n white tip(s)</source>
        <translation>
            <numerusform>%n ಬಿಳಿ ತುದಿ</numerusform>
            <numerusform>%n ಬಿಳಿ ತುದಿ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, throw the shells.</source>
        <translation>%1, ಕವಡೆ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>Throw the real shells for %1.</source>
        <translation>%1 ಪರವಾಗಿ ನಿಜವಾದ ಕವಡೆ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>How many mouths are up?</source>
        <translation>ಎಷ್ಟು ಮೇಲ್ಮುಖ ಬಿದ್ದಿವೆ?</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>ಕವಡೆಗಳು ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
    <message>
        <source>%1, throw the dice.</source>
        <translation>%1, ದಾಳ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>Throw the real dice for %1.</source>
        <translation>%1 ಪರವಾಗಿ ನಿಜವಾದ ದಾಳ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>How many dice show 1, 3 or 5?</source>
        <translation>ಎಷ್ಟು ದಾಳಗಳಲ್ಲಿ 1, 3 ಅಥವಾ 5 ಬಿದ್ದಿದೆ?</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>ದಾಳಗಳು ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
    <message>
        <source>%1, throw the sticks.</source>
        <translation>%1, ಕಡ್ಡಿ ದಾಳ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>Throw the real sticks for %1.</source>
        <translation>%1 ಪರವಾಗಿ ನಿಜವಾದ ಕಡ್ಡಿ ದಾಳ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>How many spots are on top?</source>
        <translation>ಮೇಲೆ ಎಷ್ಟು ಚುಕ್ಕೆಗಳಿವೆ?</translation>
    </message>
    <message>
        <source>Are the sticks fair?</source>
        <translation>ಕಡ್ಡಿ ದಾಳಗಳು ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
    <message>
        <source>%1, throw the pyramids.</source>
        <translation>%1, ಪಿರಮಿಡ್ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>Throw the real pyramids for %1.</source>
        <translation>%1 ಪರವಾಗಿ ನಿಜವಾದ ಪಿರಮಿಡ್ ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>How many white tips point up?</source>
        <translation>ಎಷ್ಟು ಬಿಳಿ ತುದಿಗಳು ಮೇಲಕ್ಕಿವೆ?</translation>
    </message>
    <message>
        <source>Are the pyramids fair?</source>
        <translation>ಪಿರಮಿಡ್ಡುಗಳು ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
</context>
<context>
    <name>TextLimit</name>
    <message numerus="yes">
        <source>That is too long. There is room for %Ln letter(s).</source>
        <translation>
            <numerusform>ಇದು ತುಂಬಾ ಉದ್ದ. %Ln ಅಕ್ಷರಕ್ಕೆ ಜಾಗವಿದೆ.</numerusform>
            <numerusform>ಇದು ತುಂಬಾ ಉದ್ದ. %Ln ಅಕ್ಷರಗಳಿಗೆ ಜಾಗವಿದೆ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackWords</name>
    <message>
        <source>%1 of %2 off</source>
        <translation>%2ರಲ್ಲಿ %1 ಹಣ್ಣು</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate open</source>
        <translation>%2ರಲ್ಲಿ %1 ಹಣ್ಣು · ಬಾಗಿಲು ತೆರೆದಿದೆ</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate shut</source>
        <translation>%2ರಲ್ಲಿ %1 ಹಣ್ಣು · ಬಾಗಿಲು ಮುಚ್ಚಿದೆ</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>ಗರಗಳು</translation>
    </message>
</context>
<context>
    <name>UsualGameDialogForm</name>
    <message>
        <source>Names, level and length</source>
        <translation>ಹೆಸರು, ಮಟ್ಟ ಮತ್ತು ಆಟಗಳ ಸಂಖ್ಯೆ</translation>
    </message>
    <message>
        <source>The start screen will use these for Two players and for Play the computer.</source>
        <translation>ಮುಖಪುಟದ “ಇಬ್ಬರ ಆಟ” ಮತ್ತು “ಕಂಪ್ಯೂಟರ್ ಜೊತೆ ಆಡಿ” ಇವನ್ನೇ ಬಳಸುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>ನಿಮ್ಮ ಹೆಸರು</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>ಸ್ನೇಹಿತರ ಹೆಸರು</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>ಕಂಪ್ಯೂಟರಿನ ಮಟ್ಟ</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>ಎಷ್ಟು ಆಟಗಳು?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>ಆಯಿತು</translation>
    </message>
</context>
<context>
    <name>VimanamRulesWords</name>
    <message>
        <source>The race</source>
        <translation>ಓಟ</translation>
    </message>
    <message numerus="yes">
        <source>Two players race, with %n coin(s) each.</source>
        <translation>
            <numerusform>ಇಬ್ಬರು ಆಟಗಾರರು ತಲಾ %n ಕಾಯಿಯಿಂದ ಸ್ಪರ್ಧಿಸುತ್ತಾರೆ.</numerusform>
            <numerusform>ಇಬ್ಬರು ಆಟಗಾರರು ತಲಾ %n ಕಾಯಿಗಳಿಂದ ಸ್ಪರ್ಧಿಸುತ್ತಾರೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both go up the bridge, round the ring in opposite directions, up the stem and along your own arm.</source>
        <translation>ನೀವಿಬ್ಬರೂ ಸೇತುವೆ ಏರಿ, ವಲಯವನ್ನು ವಿರುದ್ಧ ದಿಕ್ಕುಗಳಲ್ಲಿ ಸುತ್ತಿ, ಕಾಂಡವನ್ನು ಏರಿ, ನಿಮ್ಮ ನಿಮ್ಮ ಕವಲಿನಲ್ಲಿ ಸಾಗುತ್ತೀರಿ.</translation>
    </message>
    <message>
        <source>The first player to bear every coin off the board wins.</source>
        <translation>ಎಲ್ಲ ಕಾಯಿಗಳನ್ನೂ ಮೊದಲು ಹಣ್ಣು ಮಾಡಿದವರು ಗೆಲ್ಲುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>The first player starts, unless you choose or roll a die for it.</source>
        <translation>ನೀವೇ ಆರಿಸದಿದ್ದರೆ ಅಥವಾ ದಾಳ ಉರುಳಿಸಿ ನಿರ್ಧರಿಸದಿದ್ದರೆ, ಮೊದಲ ಆಟಗಾರರು ಆರಂಭಿಸುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>ಗರ ಹಾಕುವುದು</translation>
    </message>
    <message>
        <source>Throw two stick dice and add up the spots.</source>
        <translation>ಎರಡು ಕಡ್ಡಿ ದಾಳ ಹಾಕಿ, ಚುಕ್ಕೆಗಳನ್ನು ಕೂಡಿ.</translation>
    </message>
    <message>
        <source>Two blanks count 12, and each number does what it does with shells.</source>
        <translation>ಎರಡೂ ಖಾಲಿ ಬಿದ್ದರೆ 12. ಪ್ರತಿ ಸಂಖ್ಯೆಗೂ ಕವಡೆಯ ಆಟದ ನಿಯಮವೇ ಅನ್ವಯಿಸುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Throw six dice and count those that show 1, 3 or 5.</source>
        <translation>ಆರು ದಾಳ ಹಾಕಿ, 1, 3 ಅಥವಾ 5 ಬಿದ್ದವನ್ನು ಎಣಿಸಿ.</translation>
    </message>
    <message>
        <source>If none of them does, the throw counts 12.</source>
        <translation>ಯಾವುದರಲ್ಲೂ ಬೀಳದಿದ್ದರೆ ಗರ 12.</translation>
    </message>
    <message>
        <source>Throw six shells and count those that land mouth up.</source>
        <translation>ಆರು ಕವಡೆ ಹಾಕಿ, ಮೇಲ್ಮುಖವಾಗಿ ಬಿದ್ದವನ್ನು ಎಣಿಸಿ.</translation>
    </message>
    <message>
        <source>If no mouth is up, the throw counts 12.</source>
        <translation>ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲದಿದ್ದರೆ ಗರ 12.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw.</source>
        <translation>1, 5, 6 ಅಥವಾ 12 ಬಿದ್ದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>It does so even if you could not use it.</source>
        <translation>ಬಿದ್ದ ಗರವನ್ನು ಬಳಸಲು ಆಗದಿದ್ದರೂ ಅದು ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>ಕಾಯಿ ನಡೆಸುವುದು</translation>
    </message>
    <message>
        <source>Coins start at home. A 1 or a 5 can bring one in, onto your first square.</source>
        <translation>ಆರಂಭದಲ್ಲಿ ಕಾಯಿಗಳು ಗೂಡಿನಲ್ಲಿರುತ್ತವೆ. 1 ಅಥವಾ 5 ಬಿದ್ದರೆ ಒಂದನ್ನು ಒಳಗೆ, ನಿಮ್ಮ ಮೊದಲ ಮನೆಗೆ ತರಬಹುದು.</translation>
    </message>
    <message>
        <source>Otherwise, one coin moves the whole throw. It may jump over any coin.</source>
        <translation>ಇಲ್ಲದಿದ್ದರೆ, ಪೂರ್ತಿ ಗರವನ್ನು ಒಂದೇ ಕಾಯಿ ನಡೆಯುತ್ತದೆ. ಅದು ಯಾವ ಕಾಯಿಯನ್ನಾದರೂ ದಾಟಬಹುದು.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>ನಡೆಸಲು ಸಾಧ್ಯವಿದ್ದರೆ ನಡೆಸಲೇಬೇಕು. ಸಾಧ್ಯವಿಲ್ಲದಿದ್ದರೆ ಪಾಸ್.</translation>
    </message>
    <message>
        <source>Only one coin fits on a square, so a coin on a safe square blocks it.</source>
        <translation>ಒಂದು ಮನೆಯಲ್ಲಿ ಒಂದೇ ಕಾಯಿಗೆ ಜಾಗ. ಹಾಗಾಗಿ ಕಟ್ಟೆಯಲ್ಲಿ ಕಾಯಿ ಇದ್ದರೆ ಬೇರೆ ಕಾಯಿ ಅಲ್ಲಿ ನಿಲ್ಲಲಾಗದು.</translation>
    </message>
    <message>
        <source>Your own coins may share only safe squares.</source>
        <translation>ನಿಮ್ಮ ಕಾಯಿಗಳು ಕಟ್ಟೆಗಳಲ್ಲಿ ಮಾತ್ರ ಒಟ್ಟಿಗೆ ನಿಲ್ಲಬಹುದು.</translation>
    </message>
    <message>
        <source>Your own coins may share any square.</source>
        <translation>ನಿಮ್ಮ ಕಾಯಿಗಳು ಯಾವ ಮನೆಯಲ್ಲಾದರೂ ಒಟ್ಟಿಗೆ ನಿಲ್ಲಬಹುದು.</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>ಹೊಡೆಯುವುದು</translation>
    </message>
    <message>
        <source>Land on the other player’s coin to cut it. It goes home, and you throw again.</source>
        <translation>ಎದುರಾಳಿಯ ಕಾಯಿ ಇರುವ ಮನೆಗೆ ಬಂದು ನಿಂತು ಅದನ್ನು ಹೊಡೆಯಿರಿ. ಅದು ಗೂಡಿಗೆ ಹೋಗುತ್ತದೆ; ನೀವು ಮತ್ತೆ ಗರ ಹಾಕುತ್ತೀರಿ.</translation>
    </message>
    <message>
        <source>If several coins stand there, you cut them all.</source>
        <translation>ಅಲ್ಲಿ ಹಲವು ಕಾಯಿಗಳಿದ್ದರೆ ಎಲ್ಲವನ್ನೂ ಹೊಡೆಯುತ್ತೀರಿ.</translation>
    </message>
    <message>
        <source>Nothing is cut on a safe square.</source>
        <translation>ಕಟ್ಟೆಯಲ್ಲಿ (ಸುರಕ್ಷಿತ ಮನೆಯಲ್ಲಿ) ಯಾವ ಕಾಯಿಯನ್ನೂ ಹೊಡೆಯಲಾಗದು.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower.</source>
        <translation>ಹೂವಿರುವ ಮನೆಗಳೇ ಕಟ್ಟೆಗಳು.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower. Both players may stand there.</source>
        <translation>ಹೂವಿರುವ ಮನೆಗಳೇ ಕಟ್ಟೆಗಳು. ಅಲ್ಲಿ ಇಬ್ಬರ ಕಾಯಿಗಳೂ ನಿಲ್ಲಬಹುದು.</translation>
    </message>
    <message>
        <source>A cut with a 1, 5, 6 or 12 earns one more throw, not two.</source>
        <translation>1, 5, 6 ಅಥವಾ 12ರಿಂದ ಹೊಡೆದರೆ ಸಿಗುವುದು ಒಂದೇ ಹೆಚ್ಚುವರಿ ಗರ, ಎರಡಲ್ಲ.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>ಬಾಗಿಲು</translation>
    </message>
    <message>
        <source>Your coins cannot pass your gate until you have cut a coin. One cut opens it for good.</source>
        <translation>ನೀವು ಒಂದು ಕಾಯಿ ಹೊಡೆಯುವವರೆಗೆ ನಿಮ್ಮ ಕಾಯಿಗಳು ಬಾಗಿಲು ದಾಟುವಂತಿಲ್ಲ. ಒಮ್ಮೆ ಹೊಡೆದರೆ ಅದು ಕೊನೆಯವರೆಗೂ ತೆರೆದಿರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The gate stands just after the inner corner.</source>
        <translation>ಬಾಗಿಲು ಒಳಮೂಲೆಯ ನಂತರವೇ ಇದೆ.</translation>
    </message>
    <message>
        <source>The gate stands just before the inner corner.</source>
        <translation>ಬಾಗಿಲು ಒಳಮೂಲೆಗೆ ತುಸು ಮೊದಲು ಇದೆ.</translation>
    </message>
    <message>
        <source>If the two sides pass each other and nobody has cut, both gates open.</source>
        <translation>ಯಾರೂ ಹೊಡೆಯದೆ ಎರಡು ಪಕ್ಷಗಳು ಒಂದನ್ನೊಂದು ದಾಟಿದರೆ, ಎರಡೂ ಬಾಗಿಲುಗಳು ತೆರೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw to one step past the end of its arm.</source>
        <translation>ತನ್ನ ಕವಲಿನ ಕೊನೆಯಿಂದ ಸರಿಯಾಗಿ ಒಂದು ಹೆಜ್ಜೆ ಆಚೆಗೆ ಒಯ್ಯುವ ಗರ ಬಿದ್ದರೆ ಕಾಯಿ ಹಣ್ಣಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw onto the last square of its arm.</source>
        <translation>ಸರಿಯಾಗಿ ತನ್ನ ಕವಲಿನ ಕೊನೆಯ ಮನೆಗೆ ಒಯ್ಯುವ ಗರ ಬಿದ್ದರೆ ಕಾಯಿ ಹಣ್ಣಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>A coin bears off with any throw that takes it past the end of its arm.</source>
        <translation>ತನ್ನ ಕವಲಿನ ಕೊನೆಯನ್ನು ದಾಟಿಸುವ ಯಾವ ಗರ ಬಿದ್ದರೂ ಕಾಯಿ ಹಣ್ಣಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>ಹಣ್ಣು ಮಾಡುವುದು</translation>
    </message>
    <message>
        <source>To bear a coin off is to take it off the board at the end of its race.</source>
        <translation>ಕಾಯಿಯನ್ನು ಹಣ್ಣು ಮಾಡುವುದು ಎಂದರೆ ಓಟದ ಕೊನೆಯಲ್ಲಿ ಅದನ್ನು ಹಾಸಿನಿಂದ ಹೊರತೆಗೆಯುವುದು.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s), or bring a coin in.</source>
        <translation>
            <numerusform>%n ಮನೆ ನಡೆಸಿ, ಅಥವಾ ಒಂದು ಕಾಯಿ ಒಳಗೆ ತನ್ನಿ.</numerusform>
            <numerusform>%n ಮನೆ ನಡೆಸಿ, ಅಥವಾ ಒಂದು ಕಾಯಿ ಒಳಗೆ ತನ್ನಿ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n ಮನೆ ನಡೆಸಿ.</numerusform>
            <numerusform>%n ಮನೆ ನಡೆಸಿ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The published rules give no count of squares. Ours is reconstructed from Panchi, a close relative, and we chose the length of the arms. On this board the safe squares of the ring are %n step(s) apart.</source>
        <translation>
            <numerusform>ಪ್ರಕಟಿತ ನಿಯಮಗಳಲ್ಲಿ ಮನೆಗಳ ಸಂಖ್ಯೆ ಇಲ್ಲ. ನಮ್ಮದನ್ನು ಹತ್ತಿರದ ಸಂಬಂಧಿಯಾದ ಪಂಚಿಯ ಆಧಾರದಿಂದ ರೂಪಿಸಿದ್ದೇವೆ; ಕವಲುಗಳ ಉದ್ದವನ್ನು ನಾವೇ ಆರಿಸಿದ್ದೇವೆ. ಈ ಹಾಸಿನಲ್ಲಿ ವಲಯದ ಕಟ್ಟೆಗಳು %n ಹೆಜ್ಜೆ ಅಂತರದಲ್ಲಿವೆ.</numerusform>
            <numerusform>ಪ್ರಕಟಿತ ನಿಯಮಗಳಲ್ಲಿ ಮನೆಗಳ ಸಂಖ್ಯೆ ಇಲ್ಲ. ನಮ್ಮದನ್ನು ಹತ್ತಿರದ ಸಂಬಂಧಿಯಾದ ಪಂಚಿಯ ಆಧಾರದಿಂದ ರೂಪಿಸಿದ್ದೇವೆ; ಕವಲುಗಳ ಉದ್ದವನ್ನು ನಾವೇ ಆರಿಸಿದ್ದೇವೆ. ಈ ಹಾಸಿನಲ್ಲಿ ವಲಯದ ಕಟ್ಟೆಗಳು %n ಹೆಜ್ಜೆ ಅಂತರದಲ್ಲಿವೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>ಒಳಗೆ ತನ್ನಿ</translation>
    </message>
</context>
<context>
    <name>VimanamWords</name>
    <message>
        <source>Vimanam</source>
        <translation>ವಿಮಾನಂ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>ಸಾಂಪ್ರದಾಯಿಕ</translation>
    </message>
    <message>
        <source>Six coins and six shells, as played in Mysore.</source>
        <translation>ಮೈಸೂರಿನಲ್ಲಿ ಆಡುವಂತೆ ಆರು ಕಾಯಿ, ಆರು ಕವಡೆ.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>ಚುಟುಕು</translation>
    </message>
    <message>
        <source>Three coins and a small board. Start here.</source>
        <translation>ಮೂರು ಕಾಯಿ, ಚಿಕ್ಕ ಹಾಸು. ಇಲ್ಲಿಂದ ಆರಂಭಿಸಿ.</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>ಮಣಿ</translation>
    </message>
    <message>
        <source>One coin to a square, so coins can block.</source>
        <translation>ಮನೆಗೆ ಒಂದೇ ಕಾಯಿ, ಹಾಗಾಗಿ ಕಾಯಿಗಳು ತಡೆಯೊಡ್ಡಬಹುದು.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>ಕಡ್ಡಿ ದಾಳ</translation>
    </message>
    <message>
        <source>Two stick dice take the place of the shells.</source>
        <translation>ಕವಡೆಗಳ ಬದಲು ಎರಡು ಕಡ್ಡಿ ದಾಳಗಳು.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>ಕುಟುಂಬ</translation>
    </message>
    <message>
        <source>Twelve coins each and stick dice. A long game.</source>
        <translation>ತಲಾ ಹನ್ನೆರಡು ಕಾಯಿ ಮತ್ತು ಕಡ್ಡಿ ದಾಳಗಳು. ದೀರ್ಘ ಆಟ.</translation>
    </message>
    <message>
        <source>Steps between safe squares</source>
        <translation>ಕಟ್ಟೆಗಳ ನಡುವಿನ ಹೆಜ್ಜೆಗಳು</translation>
    </message>
    <message>
        <source>Coins for each player</source>
        <translation>ಪ್ರತಿ ಆಟಗಾರರ ಕಾಯಿಗಳು</translation>
    </message>
    <message>
        <source>What you throw</source>
        <translation>ಗರ ಹಾಕಲು</translation>
    </message>
    <message>
        <source>Six cowrie shells</source>
        <translation>ಆರು ಕವಡೆಗಳು</translation>
    </message>
    <message>
        <source>Six ordinary dice</source>
        <translation>ಆರು ಸಾಮಾನ್ಯ ದಾಳಗಳು</translation>
    </message>
    <message>
        <source>Two stick dice</source>
        <translation>ಎರಡು ಕಡ್ಡಿ ದಾಳಗಳು</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100ರಲ್ಲಿ ಎಷ್ಟು ಬಾರಿ ಕವಡೆ ಮೇಲ್ಮುಖ</translation>
    </message>
    <message>
        <source>Your coins may share</source>
        <translation>ನಿಮ್ಮ ಕಾಯಿಗಳು ಒಟ್ಟಿಗಿರುವುದು</translation>
    </message>
    <message>
        <source>Any square</source>
        <translation>ಯಾವ ಮನೆಯಲ್ಲಾದರೂ</translation>
    </message>
    <message>
        <source>Only safe squares</source>
        <translation>ಕಟ್ಟೆಗಳಲ್ಲಿ ಮಾತ್ರ</translation>
    </message>
    <message>
        <source>No square at all</source>
        <translation>ಎಲ್ಲಿಯೂ ಇಲ್ಲ</translation>
    </message>
    <message>
        <source>A coin leaves the board with</source>
        <translation>ಕಾಯಿ ಹಣ್ಣಾಗಲು</translation>
    </message>
    <message>
        <source>An exact throw past the end</source>
        <translation>ಕೊನೆ ದಾಟುವ ನಿಖರ ಗರ</translation>
    </message>
    <message>
        <source>An exact throw onto the end</source>
        <translation>ಕೊನೆಯ ಮನೆಗೆ ನಿಖರ ಗರ</translation>
    </message>
    <message>
        <source>Any throw past the end</source>
        <translation>ಕೊನೆ ದಾಟುವ ಯಾವುದೇ ಗರ</translation>
    </message>
    <message>
        <source>The gate stands</source>
        <translation>ಬಾಗಿಲಿನ ಜಾಗ</translation>
    </message>
    <message>
        <source>Before the inner corner</source>
        <translation>ಒಳಮೂಲೆಗೆ ಮೊದಲು</translation>
    </message>
    <message>
        <source>After the inner corner</source>
        <translation>ಒಳಮೂಲೆಯ ನಂತರ</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>ಕಾಯಿ</translation>
    </message>
    <message>
        <source>Cut and throw again</source>
        <translation>ಹೊಡೆದು ಮತ್ತೆ ಗರ ಹಾಕಿ</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>ಹೊಡೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Take a coin off the board</source>
        <translation>ಕಾಯಿ ಹಣ್ಣು ಮಾಡಿ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>ಹಣ್ಣು</translation>
    </message>
    <message>
        <source>Takes a coin off.</source>
        <translation>ಕಾಯಿ ಹಣ್ಣಾಯಿತು.</translation>
    </message>
    <message>
        <source>Bring a coin in</source>
        <translation>ಕಾಯಿ ಒಳಗೆ ತನ್ನಿ</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>ಒಳಗೆ ತನ್ನಿ</translation>
    </message>
    <message>
        <source>Brings a coin in.</source>
        <translation>ಕಾಯಿ ಒಳಗೆ ಬಂತು.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>ಬಾಗಿಲು ದಾಟಿ</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ಬಾಗಿಲು</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>ಬಾಗಿಲು ದಾಟಿತು.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>ಕಟ್ಟೆಗೆ ನಡೆಸಿ</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>ಕಟ್ಟೆಗೆ</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>ಕಟ್ಟೆ ಸೇರಿತು.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>ಕಟ್ಟೆ ಬಿಟ್ಟು ಹೊರಡಿ</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>ಕಟ್ಟೆ ಬಿಡಿ</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>ಮುಂದೆ ನಡೆಯಿತು.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>ಮುನ್ನಡೆಸಿ</translation>
    </message>
    <message>
        <source>That coin has finished its race.</source>
        <translation>ಆ ಕಾಯಿ ತನ್ನ ಓಟ ಮುಗಿಸಿದೆ.</translation>
    </message>
    <message>
        <source>Needs a 1 or a 5.</source>
        <translation>1 ಅಥವಾ 5 ಬೇಕು.</translation>
    </message>
    <message>
        <source>A coin at home needs a 1 or a 5 to come in.</source>
        <translation>ಗೂಡಿನಲ್ಲಿರುವ ಕಾಯಿ ಒಳಗೆ ಬರಲು 1 ಅಥವಾ 5 ಬೇಕು.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>ಬಾಗಿಲು ಮುಚ್ಚಿದೆ.</translation>
    </message>
    <message>
        <source>The gate is shut. Cut a coin to open it.</source>
        <translation>ಬಾಗಿಲು ಮುಚ್ಚಿದೆ. ತೆರೆಯಲು ಒಂದು ಕಾಯಿ ಹೊಡೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>ಗರ ತುಂಬಾ ದೊಡ್ಡದು.</translation>
    </message>
    <message>
        <source>The throw is too big for a coin so near the end.</source>
        <translation>ಕೊನೆಗೆ ಇಷ್ಟು ಹತ್ತಿರವಿರುವ ಕಾಯಿಗೆ ಈ ಗರ ತುಂಬಾ ದೊಡ್ಡದು.</translation>
    </message>
    <message>
        <source>The square is taken.</source>
        <translation>ಆ ಮನೆ ಖಾಲಿ ಇಲ್ಲ.</translation>
    </message>
    <message>
        <source>The square is taken by a coin of the same side.</source>
        <translation>ಆ ಮನೆಯಲ್ಲಿ ಅದೇ ಪಕ್ಷದ ಕಾಯಿ ಇದೆ.</translation>
    </message>
    <message>
        <source>The safe square is taken by the other side.</source>
        <translation>ಆ ಕಟ್ಟೆಯಲ್ಲಿ ಎದುರಾಳಿಯ ಕಾಯಿ ಇದೆ.</translation>
    </message>
    <message>
        <source>This throw does not take the coin to that square.</source>
        <translation>ಈ ಗರದಿಂದ ಕಾಯಿ ಆ ಮನೆಗೆ ಹೋಗುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>%1 ಪಕ್ಷದ ಬಾಗಿಲು ಈಗ ತೆರೆದಿದೆ.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no cut, so both gates open.</source>
        <translation>ಪಕ್ಷಗಳು ಹೊಡೆಯದೆಯೇ ಒಂದನ್ನೊಂದು ದಾಟಿವೆ, ಹಾಗಾಗಿ ಎರಡೂ ಬಾಗಿಲುಗಳು ತೆರೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 ಬಿದ್ದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>A cut earns another throw.</source>
        <translation>ಹೊಡೆದರೆ ಇನ್ನೊಂದು ಗರ ಸಿಗುತ್ತದೆ.</translation>
    </message>
    <message numerus="yes">
        <source>Cuts %n coin(s) of %1!</source>
        <translation>
            <numerusform>%1 ಪಕ್ಷದ %n ಕಾಯಿಗೆ ಹೊಡೆತ!</numerusform>
            <numerusform>%1 ಪಕ್ಷದ %n ಕಾಯಿಗಳಿಗೆ ಹೊಡೆತ!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a coin %n square(s).</source>
        <translation>
            <numerusform>%1, ಒಂದು ಕಾಯಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
            <numerusform>%1, ಒಂದು ಕಾಯಿಯನ್ನು %n ಮನೆ ನಡೆಸಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, bring a coin in.</source>
        <translation>%1, ಒಂದು ಕಾಯಿ ಒಳಗೆ ತನ್ನಿ.</translation>
    </message>
    <message>
        <source>%1, bring a coin in or move one.</source>
        <translation>%1, ಒಂದು ಕಾಯಿ ಒಳಗೆ ತನ್ನಿ ಅಥವಾ ಒಂದನ್ನು ನಡೆಸಿ.</translation>
    </message>
    <message>
        <source>Pick a coin on the board, or a button below.</source>
        <translation>ಹಾಸಿನ ಮೇಲಿನ ಕಾಯಿಯನ್ನು ಅಥವಾ ಕೆಳಗಿನ ಬಟನ್ ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>That coin belongs to %1.</source>
        <translation>ಆ ಕಾಯಿ %1 ಪಕ್ಷದ್ದು.</translation>
    </message>
    <message>
        <source>%1 can never cut a coin now, and so cannot win.</source>
        <translation>%1 ಇನ್ನು ಯಾವ ಕಾಯಿಯನ್ನೂ ಹೊಡೆಯಲಾಗದು, ಹಾಗಾಗಿ ಗೆಲ್ಲಲಾಗದು.</translation>
    </message>
    <message>
        <source>%1 cuts a coin, and %2 does not.</source>
        <translation>%1 ಒಂದು ಕಾಯಿ ಹೊಡೆಯುತ್ತದೆ; %2 ಹೊಡೆಯುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a cut is %3, not %4.</source>
        <translation>%1 ಹೆಚ್ಚು ಸುರಕ್ಷಿತ: ಹೊಡೆತ ತಿನ್ನುವ ಅಪಾಯ %4 ಬದಲು %3.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would cut a coin, not %4.</source>
        <translation>%1 ಎದುರಾಳಿಗೆ ಹೆಚ್ಚು ಅಪಾಯ ಒಡ್ಡುತ್ತದೆ: ಮುಂದಿನ ಗರಗಳಲ್ಲಿ %4 ಬದಲು %3 ಕಾಯಿ ಹೊಡೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Coins off</source>
        <translation>ಹಣ್ಣಾದ ಕಾಯಿಗಳು</translation>
    </message>
    <message>
        <source>Coins cut</source>
        <translation>ಹೊಡೆದ ಕಾಯಿಗಳು</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>Classroom mode</source>
        <translation>ತರಗತಿ ಮೋಡ್</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n ರೀತಿ</numerusform>
            <numerusform>%n ರೀತಿಗಳು</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::CardDealer</name>
    <message>
        <source>Open your own cards</source>
        <translation>ನಿಮ್ಮದೇ ಕಾರ್ಡುಗಳನ್ನು ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>ಸ್ಪ್ರೆಡ್‌ಶೀಟುಗಳು</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>ಅಂಟಿಸಲು ಏನೂ ಇಲ್ಲ</translation>
    </message>
    <message>
        <source>Copy the cards&apos; rows in your spreadsheet, and then try again.</source>
        <translation>ನಿಮ್ಮ ಸ್ಪ್ರೆಡ್‌ಶೀಟಿನಲ್ಲಿ ಕಾರ್ಡುಗಳ ಸಾಲುಗಳನ್ನು ನಕಲಿಸಿ, ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ.</translation>
    </message>
    <message>
        <source>Those cards cannot be read</source>
        <translation>ಆ ಕಾರ್ಡುಗಳನ್ನು ಓದಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Your cards are ready</source>
        <translation>ನಿಮ್ಮ ಕಾರ್ಡುಗಳು ಸಿದ್ಧ</translation>
    </message>
    <message>
        <source>Start a game, and a card will come up before each move.</source>
        <translation>ಆಟ ಆರಂಭಿಸಿ; ಪ್ರತಿ ನಡೆಯ ಮೊದಲು ಒಂದು ಕಾರ್ಡು ಬರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Are these your cards?</source>
        <translation>ಇವೇ ನಿಮ್ಮ ಕಾರ್ಡುಗಳೆ?</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>ಈ ಕಾರ್ಡುಗಳನ್ನು ಬಳಸಿ</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n card(s). The first says: %1</source>
        <translation>
            <numerusform>ಇದರಿಂದ %n ಕಾರ್ಡು ಸಿಗುತ್ತದೆ. ಮೊದಲನೆಯದು: %1</numerusform>
            <numerusform>ಇದರಿಂದ %n ಕಾರ್ಡುಗಳು ಸಿಗುತ್ತವೆ. ಮೊದಲನೆಯದು: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no answer.</source>
        <translation>ಅದಕ್ಕೆ ಉತ್ತರವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Its answer is: %1</source>
        <translation>ಅದರ ಉತ್ತರ: %1</translation>
    </message>
    <message>
        <source>The standard cards will be used this time.</source>
        <translation>ಈ ಬಾರಿ ಮೂಲ ಕಾರ್ಡುಗಳನ್ನು ಬಳಸಲಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>There are no cards to deal</source>
        <translation>ಹಂಚಲು ಕಾರ್ಡುಗಳಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Every card is skipped. Tick some under “Read and write cards”.</source>
        <translation>ಎಲ್ಲ ಕಾರ್ಡುಗಳನ್ನೂ ಬಿಡಲಾಗಿದೆ. “ಕಾರ್ಡು ಓದಿ, ಬರೆಯಿರಿ” ಎಂಬಲ್ಲಿ ಕೆಲವಕ್ಕೆ ಗುರುತು ಹಾಕಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardDialog</name>
    <message>
        <source>A puzzle</source>
        <translation>ಒಗಟು</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>ಚಟುವಟಿಕೆ</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>ಪ್ರಶ್ನೆ</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>ಮೊದಲು ಇಲ್ಲಿ ಏನಾದರೂ ಟೈಪ್ ಮಾಡಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardsDialog</name>
    <message>
        <source>The cards were not saved</source>
        <translation>ಕಾರ್ಡುಗಳನ್ನು ಉಳಿಸಲಾಗಲಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Delete this card for good?</source>
        <translation>ಈ ಕಾರ್ಡನ್ನು ಶಾಶ್ವತವಾಗಿ ಅಳಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>Save the ticked cards</source>
        <translation>ಗುರುತು ಹಾಕಿದ ಕಾರ್ಡುಗಳನ್ನು ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>ಸ್ಪ್ರೆಡ್‌ಶೀಟುಗಳು</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>ಕಾರ್ಡುಗಳು</translation>
    </message>
</context>
<context>
    <name>vimanam::ChallengeDialog</name>
    <message>
        <source>A puzzle for %1</source>
        <translation>%1: ನಿಮಗೊಂದು ಒಗಟು</translation>
    </message>
    <message>
        <source>A task for %1</source>
        <translation>%1: ನಿಮಗೊಂದು ಚಟುವಟಿಕೆ</translation>
    </message>
    <message>
        <source>A question for %1</source>
        <translation>%1: ನಿಮಗೊಂದು ಪ್ರಶ್ನೆ</translation>
    </message>
    <message>
        <source>Do this in time, or lose the move.</source>
        <translation>ಸಮಯದೊಳಗೆ ಮಾಡಿ, ಇಲ್ಲದಿದ್ದರೆ ನಡೆ ಕೈತಪ್ಪುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Show what counts</source>
        <translation>ಯಶಸ್ಸಿನ ಷರತ್ತು ತೋರಿಸಿ</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n ಸೆಕೆಂಡು</numerusform>
            <numerusform>%n ಸೆಕೆಂಡು</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>ಸಮಯ ಮುಗಿಯಿತು!</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>ಗಡಿಯಾರ ನಿಲ್ಲಿಸಿ</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>ಗಡಿಯಾರ ಶುರುಮಾಡಿ</translation>
    </message>
    <message>
        <source>On a clicker, forward means Done and back means Failed.</source>
        <translation>ಕ್ಲಿಕ್ಕರ್‌ನಲ್ಲಿ ಮುಂದೆ ಎಂದರೆ “ಆಯಿತು”, ಹಿಂದೆ ಎಂದರೆ “ಆಗಲಿಲ್ಲ”.</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceBar</name>
    <message>
        <source>Each player’s chance to win</source>
        <translation>ಪ್ರತಿ ಆಟಗಾರರು ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceGraph</name>
    <message>
        <source>The more of its colour, the better a side’s chance to win. Pick any moment.</source>
        <translation>ಒಂದು ಪಕ್ಷದ ಬಣ್ಣ ಹೆಚ್ಚಿದ್ದಷ್ಟೂ ಅದು ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ ಹೆಚ್ಚು. ಯಾವುದಾದರೂ ಕ್ಷಣ ಆರಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassBook</name>
    <message>
        <source>The last class, %1, cannot be read, so this is a new one. %2</source>
        <translation>ಹಿಂದಿನ ತರಗತಿ %1 ಓದಲು ಆಗುತ್ತಿಲ್ಲ, ಹಾಗಾಗಿ ಇದು ಹೊಸದು. %2</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassFiles</name>
    <message>
        <source>Delete this class for good?</source>
        <translation>ಈ ತರಗತಿಯನ್ನು ಶಾಶ್ವತವಾಗಿ ಅಳಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>The class was not deleted</source>
        <translation>ತರಗತಿಯನ್ನು ಅಳಿಸಲಾಗಲಿಲ್ಲ</translation>
    </message>
    <message>
        <source>That class cannot be opened</source>
        <translation>ಆ ತರಗತಿಯನ್ನು ತೆರೆಯಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
    <message>
        <source>%1

The file is left as it is, in %2</source>
        <translation>%1

ಕಡತವನ್ನು ಇದ್ದಂತೆಯೇ ಇಲ್ಲಿ ಬಿಡಲಾಗಿದೆ: %2</translation>
    </message>
    <message>
        <source>This class is not saved</source>
        <translation>ಈ ತರಗತಿಯನ್ನು ಉಳಿಸಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>ಬದಲಾವಣೆ ಕೈಬಿಡಿ</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>ಅಂಟಿಸಲು ಏನೂ ಇಲ್ಲ</translation>
    </message>
    <message>
        <source>Copy the groups&apos; rows in your spreadsheet, and then press Paste.</source>
        <translation>ನಿಮ್ಮ ಸ್ಪ್ರೆಡ್‌ಶೀಟಿನಲ್ಲಿ ಗುಂಪುಗಳ ಸಾಲುಗಳನ್ನು ನಕಲಿಸಿ, ಆಮೇಲೆ “ಅಂಟಿಸಿ” ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Those tallies cannot be read</source>
        <translation>ಆ ತಾಳೆಗಳನ್ನು ಓದಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Open a sheet of tallies</source>
        <translation>ತಾಳೆಗಳ ಹಾಳೆ ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>Sheets saved as CSV</source>
        <translation>CSV ಆಗಿ ಉಳಿಸಿದ ಹಾಳೆಗಳು</translation>
    </message>
    <message>
        <source>That sheet cannot be read</source>
        <translation>ಆ ಹಾಳೆಯನ್ನು ಓದಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Are these your tallies?</source>
        <translation>ಇವೇ ನಿಮ್ಮ ತಾಳೆಗಳೆ?</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>ತರಗತಿಗೆ ಸೇರಿಸಿ</translation>
    </message>
    <message>
        <source>The class is as it was before.</source>
        <translation>ತರಗತಿ ಮೊದಲಿನಂತೆಯೇ ಇದೆ.</translation>
    </message>
    <message>
        <source>Export the tallies</source>
        <translation>ತಾಳೆಗಳನ್ನು ರಫ್ತು ಮಾಡಿ</translation>
    </message>
    <message>
        <source>tallies</source>
        <translation>ತಾಳೆಗಳು</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>ಚಿತ್ರವನ್ನು ರಫ್ತು ಮಾಡಿ</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG ಚಿತ್ರಗಳು</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassesDialog</name>
    <message>
        <source>That is too many. A class can have up to %1 children.</source>
        <translation>ಇದು ತುಂಬಾ ಹೆಚ್ಚು. ತರಗತಿಯಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ %1 ಮಕ್ಕಳಿರಬಹುದು.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Open it to see why.</source>
        <translation>%1 ಓದಲು ಆಗುತ್ತಿಲ್ಲ. ಕಾರಣ ತಿಳಿಯಲು ಅದನ್ನು ತೆರೆಯಿರಿ.</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>ಇತರ ತರಗತಿಗಳು</translation>
    </message>
    <message>
        <source>There are no other classes yet.</source>
        <translation>ಇನ್ನೂ ಬೇರೆ ತರಗತಿಗಳಿಲ್ಲ.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomBar</name>
    <message>
        <source>Classroom</source>
        <translation>ತರಗತಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomFeature</name>
    <message>
        <source>Classroom &amp;mode</source>
        <translation>ತರಗತಿ ಮೋಡ್</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>ಹೊರಬನ್ನಿ</translation>
    </message>
    <message>
        <source>Show on scr&amp;een</source>
        <translation>ಈ ಪರದೆಯಲ್ಲಿ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Game for two &amp;teams…</source>
        <translation>ಎರಡು ತಂಡಗಳ ಆಟ…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>ತಂಡಗಳು</translation>
    </message>
    <message>
        <source>Show the step &amp;numbers</source>
        <translation>ಹೆಜ್ಜೆಗಳ ಸಂಖ್ಯೆ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ಹೆಜ್ಜೆಗಳು</translation>
    </message>
    <message>
        <source>Show the s&amp;quares’ letters</source>
        <translation>ಮನೆಗಳ ಅಕ್ಷರ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Show the &amp;risk</source>
        <translation>ಅಪಾಯ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>ಅಪಾಯ</translation>
    </message>
    <message>
        <source>Count the &amp;whole turn</source>
        <translation>ಇಡೀ ಸರದಿಯನ್ನು ಎಣಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Challenge before each move</source>
        <translation>ಪ್ರತಿ ನಡೆಯ ಮೊದಲು ಸವಾಲು</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>ಸವಾಲುಗಳು</translation>
    </message>
    <message>
        <source>Re&amp;ad and write cards…</source>
        <translation>ಕಾರ್ಡು ಓದಿ, ಬರೆಯಿರಿ…</translation>
    </message>
    <message>
        <source>Use my &amp;own cards…</source>
        <translation>ನನ್ನದೇ ಕಾರ್ಡುಗಳನ್ನು ಬಳಸಿ…</translation>
    </message>
    <message>
        <source>Paste m&amp;y own cards</source>
        <translation>ನನ್ನದೇ ಕಾರ್ಡುಗಳನ್ನು ಅಂಟಿಸಿ</translation>
    </message>
    <message>
        <source>Use the stan&amp;dard cards</source>
        <translation>ಮೂಲ ಕಾರ್ಡುಗಳನ್ನು ಬಳಸಿ</translation>
    </message>
    <message>
        <source>Prepared pos&amp;itions</source>
        <translation>ಸಿದ್ಧ ಸ್ಥಿತಿಗಳು</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>ಸ್ಥಿತಿಗಳು</translation>
    </message>
    <message>
        <source>Set &amp;up a position</source>
        <translation>ಸ್ಥಿತಿ ಜೋಡಿಸಿ</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>ಜೋಡಿಸಿ</translation>
    </message>
    <message>
        <source>Screen &amp;%1: %2 (%3 × %4)</source>
        <translation>ಪರದೆ %1: %2 (%3 × %4)</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomPage</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>ಪಾಠ %1: %2</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>ಮಾನವ ಅಮ್ದಾವಾದ್</translation>
    </message>
    <message>
        <source>Teams walk on a board on the floor, for as many minutes as you have.</source>
        <translation>ನಿಮಗಿರುವಷ್ಟು ನಿಮಿಷ ತಂಡಗಳು ನೆಲದ ಮೇಲಿನ ಹಾಸಿನಲ್ಲಿ ನಡೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>ಹಾಳೆಗಳ ಕಟ್ಟು ಮುದ್ರಿಸಿ…</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>ತರಗತಿಗೆ ಹೆಸರಿಡಿ…</translation>
    </message>
    <message>
        <source>%1: change…</source>
        <translation>%1: ಬದಲಿಸಿ…</translation>
    </message>
    <message>
        <source>Add the children’s names, and the game will call each one to throw.</source>
        <translation>ಮಕ್ಕಳ ಹೆಸರುಗಳನ್ನು ಸೇರಿಸಿ; ಗರ ಹಾಕಲು ಆಟವೇ ಒಬ್ಬೊಬ್ಬರನ್ನು ಕರೆಯುತ್ತದೆ.</translation>
    </message>
    <message numerus="yes">
        <source>This class has %n name(s).</source>
        <translation>
            <numerusform>ಈ ತರಗತಿಯಲ್ಲಿ %n ಹೆಸರಿದೆ.</numerusform>
            <numerusform>ಈ ತರಗತಿಯಲ್ಲಿ %n ಹೆಸರುಗಳಿವೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a lesson.</source>
        <translation>ಒಂದು ಪಾಠ ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>Go on from step %1: %2</source>
        <translation>ಹಂತ %1ರಿಂದ ಮುಂದುವರಿಸಿ: %2</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n minute(s).</source>
        <translation>
            <numerusform>ಇದಕ್ಕೆ %n ನಿಮಿಷ ಬೇಕು.</numerusform>
            <numerusform>ಇದಕ್ಕೆ %n ನಿಮಿಷ ಬೇಕು.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the end of the lesson. Well done!</source>
        <translation>ಪಾಠ ಮುಗಿಯಿತು. ಶಭಾಷ್!</translation>
    </message>
</context>
<context>
    <name>vimanam::CompareStep</name>
    <message>
        <source>Hide</source>
        <translation>ಅಡಗಿಸಿ</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>ತೋರಿಸಿ</translation>
    </message>
    <message numerus="yes">
        <source>These shells land mouth up %n time(s) in 100. Move the slider to bend them; the sticks stay as they are. With no mouths up, four shells move 8 and six move 12.</source>
        <translation>
            <numerusform>ಈ ಕವಡೆಗಳು 100ರಲ್ಲಿ %n ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುತ್ತವೆ. ಅವುಗಳ ಒಲವು ಬದಲಿಸಲು ಸ್ಲೈಡರ್ ಸರಿಸಿ; ಕಡ್ಡಿ ದಾಳಗಳು ಹಾಗೆಯೇ ಇರುತ್ತವೆ. ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲದಿದ್ದರೆ ನಾಲ್ಕು ಕವಡೆಗೆ 8 ಮನೆ, ಆರು ಕವಡೆಗೆ 12 ಮನೆ.</numerusform>
            <numerusform>ಈ ಕವಡೆಗಳು 100ರಲ್ಲಿ %n ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುತ್ತವೆ. ಅವುಗಳ ಒಲವು ಬದಲಿಸಲು ಸ್ಲೈಡರ್ ಸರಿಸಿ; ಕಡ್ಡಿ ದಾಳಗಳು ಹಾಗೆಯೇ ಇರುತ್ತವೆ. ಒಂದೂ ಮೇಲ್ಮುಖವಿಲ್ಲದಿದ್ದರೆ ನಾಲ್ಕು ಕವಡೆಗೆ 8 ಮನೆ, ಆರು ಕವಡೆಗೆ 12 ಮನೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some families play with four shells, some with six, and some with two stick dice that each show 0, 1, 2 or 3.</source>
        <translation>ಕೆಲವು ಕುಟುಂಬಗಳು ನಾಲ್ಕು ಕವಡೆಗಳಿಂದ, ಕೆಲವು ಆರರಿಂದ, ಇನ್ನು ಕೆಲವು ತಲಾ 0, 1, 2 ಅಥವಾ 3 ಬೀಳುವ ಎರಡು ಕಡ್ಡಿ ದಾಳಗಳಿಂದ ಆಡುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Which of them moves a piece furthest, on average?</source>
        <translation>ಸರಾಸರಿಯಾಗಿ ಇವುಗಳಲ್ಲಿ ಯಾವುದು ಕಾಯಿಯನ್ನು ಅತಿ ದೂರ ನಡೆಸುತ್ತದೆ?</translation>
    </message>
    <message>
        <source>Compare and bend</source>
        <translation>ಹೋಲಿಸಿ, ಬದಲಿಸಿ</translation>
    </message>
    <message>
        <source>What if the dice change?</source>
        <translation>ದಾಳಗಳು ಬದಲಾದರೆ?</translation>
    </message>
</context>
<context>
    <name>vimanam::ComputerStep</name>
    <message>
        <source>Throw 1</source>
        <translation>1 ಬಾರಿ ಹಾಕಿ</translation>
    </message>
    <message numerus="yes">
        <source>Throw %Ln time(s)</source>
        <translation>
            <numerusform>%Ln ಬಾರಿ ಗರ ಹಾಕಿ</numerusform>
            <numerusform>%Ln ಬಾರಿ ಗರ ಹಾಕಿ</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose how many throws to make, and watch the bars.</source>
        <translation>ಎಷ್ಟು ಗರ ಹಾಕಬೇಕೆಂದು ಆರಿಸಿ, ಸ್ತಂಭಗಳನ್ನು ಗಮನಿಸಿ.</translation>
    </message>
    <message>
        <source>With few throws the bars jump about. Throw more.</source>
        <translation>ಕೆಲವೇ ಗರಗಳಿದ್ದಾಗ ಸ್ತಂಭಗಳು ಏರಿಳಿಯುತ್ತವೆ. ಇನ್ನಷ್ಟು ಹಾಕಿ.</translation>
    </message>
    <message>
        <source>The more throws there are, the less the shape changes.</source>
        <translation>ಗರಗಳು ಹೆಚ್ಚಾದಷ್ಟೂ ಆಕಾರ ಕಡಿಮೆ ಬದಲಾಗುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>The computer throws pretend shells that are perfectly fair. They are never added to our real throws.</source>
        <translation>ಕಂಪ್ಯೂಟರ್ ಸಂಪೂರ್ಣ ನಿಷ್ಪಕ್ಷಪಾತವಾದ ಅಣಕು ಕವಡೆಗಳನ್ನು ಹಾಕುತ್ತದೆ. ಅವನ್ನು ನಮ್ಮ ನಿಜವಾದ ಗರಗಳಿಗೆ ಎಂದಿಗೂ ಸೇರಿಸುವುದಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Computer throws</source>
        <translation>ಕಂಪ್ಯೂಟರ್ ಗರ</translation>
    </message>
    <message>
        <source>What if we throw far more?</source>
        <translation>ಇನ್ನೂ ಬಹಳ ಬಾರಿ ಹಾಕಿದರೆ?</translation>
    </message>
</context>
<context>
    <name>vimanam::ContestBox</name>
    <message>
        <source>How many games?</source>
        <translation>ಎಷ್ಟು ಆಟಗಳು?</translation>
    </message>
</context>
<context>
    <name>vimanam::CornerSwitches</name>
    <message>
        <source>Table of throws</source>
        <translation>ಗರಗಳ ಕೋಷ್ಟಕ</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>ಸ್ವಿಚ್ಚುಗಳು</translation>
    </message>
</context>
<context>
    <name>vimanam::EditorPage</name>
    <message>
        <source>Seat %1</source>
        <translation>ಪಕ್ಷ %1</translation>
    </message>
    <message>
        <source>The gate of seat %1 is open</source>
        <translation>ಪಕ್ಷ %1ರ ಬಾಗಿಲು ತೆರೆದಿದೆ</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>ಪಕ್ಷ %1: %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Left to chance</source>
        <translation>ಅದೃಷ್ಟದಂತೆ</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ಹೆಜ್ಜೆ %1</translation>
    </message>
    <message>
        <source>Step %1, round %2</source>
        <translation>ಹೆಜ್ಜೆ %1, ಸುತ್ತು %2</translation>
    </message>
    <message>
        <source>This piece never goes there. Pick a numbered square, or one of its own yards.</source>
        <translation>ಈ ಕಾಯಿ ಅಲ್ಲಿಗೆ ಎಂದೂ ಹೋಗುವುದಿಲ್ಲ. ಸಂಖ್ಯೆ ಇರುವ ಮನೆಯನ್ನು, ಅಥವಾ ಅದರದೇ ಗೂಡು ಇಲ್ಲವೇ ತಟ್ಟೆಯನ್ನು ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>ಗೂಡಿನಲ್ಲಿ</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>ಗುರಿ ಮುಟ್ಟಿದೆ</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>ಹಿಡಿದವರು: %1</translation>
    </message>
    <message>
        <source>Square %1, going out</source>
        <translation>ಮನೆ %1, ಹೊರಬರುವಾಗ</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>ಮನೆ %1</translation>
    </message>
    <message>
        <source>This cannot happen.</source>
        <translation>ಹೀಗಾಗಲು ಸಾಧ್ಯವಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Now pick the place for the ringed piece.</source>
        <translation>ಈಗ ಬಳೆ ಗುರುತಿನ ಕಾಯಿಗೆ ಜಾಗ ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>The sides are past each other, so a truce will open every gate.</source>
        <translation>ಪಕ್ಷಗಳು ಒಂದನ್ನೊಂದು ದಾಟಿವೆ, ಹಾಗಾಗಿ ರಾಜಿಯಿಂದ ಎಲ್ಲ ಬಾಗಿಲುಗಳೂ ತೆರೆಯುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Drag a piece, or pick it and then its place.</source>
        <translation>ಕಾಯಿಯನ್ನು ಎಳೆಯಿರಿ, ಅಥವಾ ಅದನ್ನು ಆರಿಸಿ ಆಮೇಲೆ ಜಾಗ ಆರಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::FairStep</name>
    <message>
        <source>Hide the answer</source>
        <translation>ಉತ್ತರ ಅಡಗಿಸಿ</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>ಉತ್ತರ ತೋರಿಸಿ</translation>
    </message>
    <message numerus="yes">
        <source>Each group should have %Ln throw(s), and one slip in typing can change the answer.</source>
        <translation>
            <numerusform>ಪ್ರತಿ ಗುಂಪಿಗೂ %Ln ಗರ ಇರಬೇಕು. ಟೈಪ್ ಮಾಡುವಾಗ ಒಂದೇ ಒಂದು ತಪ್ಪಾದರೂ ಉತ್ತರ ಬದಲಾಗಬಹುದು.</numerusform>
            <numerusform>ಪ್ರತಿ ಗುಂಪಿಗೂ %Ln ಗರ ಇರಬೇಕು. ಟೈಪ್ ಮಾಡುವಾಗ ಒಂದೇ ಒಂದು ತಪ್ಪಾದರೂ ಉತ್ತರ ಬದಲಾಗಬಹುದು.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair shell lands mouth up half of the time. But a real shell is not the same on both sides, so only our own throws can tell us.</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆ ಅರ್ಧದಷ್ಟು ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುತ್ತದೆ. ಆದರೆ ನಿಜವಾದ ಕವಡೆಯ ಎರಡು ಬದಿಗಳು ಒಂದೇ ರೀತಿ ಇಲ್ಲ, ಹಾಗಾಗಿ ನಾವೇ ಹಾಕಿ ನೋಡಿದರೆ ಮಾತ್ರ ತಿಳಿಯುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>In every 100 landings, how many of ours were mouth up?</source>
        <translation>ನಮ್ಮ ಕವಡೆಗಳು ಪ್ರತಿ 100ರಲ್ಲಿ ಎಷ್ಟು ಬಾರಿ ಮೇಲ್ಮುಖ ಬಿದ್ದವು?</translation>
    </message>
    <message>
        <source>We need some real throws first. Type them in the table.</source>
        <translation>ಮೊದಲು ಕೆಲವು ನಿಜವಾದ ಗರಗಳು ಬೇಕು. ಅವನ್ನು ಕೋಷ್ಟಕದಲ್ಲಿ ಟೈಪ್ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>Are they fair?</source>
        <translation>ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>ನಮ್ಮ ಕವಡೆಗಳು ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
</context>
<context>
    <name>vimanam::FairnessDialog</name>
    <message numerus="yes">
        <source>A throw of %1 came up %n time(s).</source>
        <translation>
            <numerusform>ಗರ %1 ಬಿದ್ದದ್ದು %n ಬಾರಿ.</numerusform>
            <numerusform>ಗರ %1 ಬಿದ್ದದ್ದು %n ಬಾರಿ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is too soon to tell. Look again after %n throw(s).</source>
        <translation>
            <numerusform>ಈಗಲೇ ಹೇಳಲಾಗದು. %n ಗರದ ನಂತರ ಮತ್ತೆ ನೋಡಿ.</numerusform>
            <numerusform>ಈಗಲೇ ಹೇಳಲಾಗದು. %n ಗರಗಳ ನಂತರ ಮತ್ತೆ ನೋಡಿ.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary. Fair throws often differ this much.</source>
        <translation>ಇದು ಸಾಮಾನ್ಯ. ನಿಷ್ಪಕ್ಷಪಾತ ಗರಗಳಲ್ಲಿ ಆಗಾಗ ಇಷ್ಟು ವ್ಯತ್ಯಾಸ ಬರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This is unusual. Fair throws differ this much in fewer than 1 game in 20.</source>
        <translation>ಇದು ಅಸಾಮಾನ್ಯ. ನಿಷ್ಪಕ್ಷಪಾತ ಗರಗಳಲ್ಲಿ ಇಷ್ಟು ವ್ಯತ್ಯಾಸ ಬರುವುದು 20ರಲ್ಲಿ 1ಕ್ಕಿಂತ ಕಡಿಮೆ ಆಟಗಳಲ್ಲಿ.</translation>
    </message>
    <message>
        <source>This is rare. Fair throws differ this much in fewer than 1 game in 100.</source>
        <translation>ಇದು ಅಪರೂಪ. ನಿಷ್ಪಕ್ಷಪಾತ ಗರಗಳಲ್ಲಿ ಇಷ್ಟು ವ್ಯತ್ಯಾಸ ಬರುವುದು 100ರಲ್ಲಿ 1ಕ್ಕಿಂತ ಕಡಿಮೆ ಆಟಗಳಲ್ಲಿ.</translation>
    </message>
    <message numerus="yes">
        <source>%1 threw %n time(s).</source>
        <translation>
            <numerusform>%1 ಗರ ಹಾಕಿದ್ದು %n ಬಾರಿ.</numerusform>
            <numerusform>%1 ಗರ ಹಾಕಿದ್ದು %n ಬಾರಿ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::FloorBanner</name>
    <message>
        <source>Time is up!</source>
        <translation>ಸಮಯ ಮುಗಿಯಿತು!</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>ಕೊನೆಯ ಸುತ್ತು</translation>
    </message>
    <message>
        <source>End early</source>
        <translation>ಬೇಗ ಮುಗಿಸಿ</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ಸ್ಥಾನಗಳು</translation>
    </message>
</context>
<context>
    <name>vimanam::FloorDialog</name>
    <message>
        <source>No cards</source>
        <translation>ಕಾರ್ಡು ಬೇಡ</translation>
    </message>
    <message>
        <source>A card before every move</source>
        <translation>ಪ್ರತಿ ನಡೆಯ ಮೊದಲು ಒಂದು ಕಾರ್ಡು</translation>
    </message>
    <message>
        <source>One card for every %1 moves of a team</source>
        <translation>ತಂಡದ ಪ್ರತಿ %1 ನಡೆಗಳಿಗೆ ಒಂದು ಕಾರ್ಡು</translation>
    </message>
    <message>
        <source>The name of team %1</source>
        <translation>ತಂಡ %1ರ ಹೆಸರು</translation>
    </message>
</context>
<context>
    <name>vimanam::GameBreakDialog</name>
    <message>
        <source>Go on with the lesson</source>
        <translation>ಪಾಠ ಮುಂದುವರಿಸಿ</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>ಆಡುತ್ತಿರಿ</translation>
    </message>
    <message>
        <source>Go back in the lesson</source>
        <translation>ಪಾಠದಲ್ಲಿ ಹಿಂದೆ ಹೋಗಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::GamePage</name>
    <message>
        <source>The board</source>
        <translation>ಹಾಸು</translation>
    </message>
    <message>
        <source>Play it out now</source>
        <translation>ಈಗಲೇ ಆಡಿ ಮುಗಿಸಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::HeadStartEditor</name>
    <message>
        <source>Make it fair</source>
        <translation>ಸಮಬಲ ಮಾಡಿ</translation>
    </message>
    <message>
        <source>The gate is open</source>
        <translation>ಬಾಗಿಲು ತೆರೆದಿದೆ</translation>
    </message>
    <message>
        <source>The head start of player %1</source>
        <translation>ಆಟಗಾರ %1ರ ಆರಂಭದ ಮುನ್ನಡೆ</translation>
    </message>
    <message>
        <source>The gate of player %1 is open</source>
        <translation>ಆಟಗಾರ %1ರ ಬಾಗಿಲು ತೆರೆದಿದೆ</translation>
    </message>
    <message>
        <source>They are too close for a head start to make it fairer.</source>
        <translation>ಇಬ್ಬರೂ ಬಹುತೇಕ ಸಮಬಲರು; ಮುನ್ನಡೆ ಕೊಟ್ಟರೆ ಆಟ ಇನ್ನಷ್ಟು ಸಮವಾಗದು.</translation>
    </message>
    <message>
        <source>If both play very well, the chances are %2 for %1 and %4 for %3.</source>
        <translation>ಇಬ್ಬರೂ ಬಹಳ ಚೆನ್ನಾಗಿ ಆಡಿದರೆ, %1 ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %2, %3 ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %4.</translation>
    </message>
    <message>
        <source>Once two people have played under their names, we can suggest a fair start.</source>
        <translation>ಇಬ್ಬರು ತಮ್ಮ ಹೆಸರಿನಲ್ಲಿ ಆಡಿದ ಮೇಲೆ, ಸಮಬಲದ ಆರಂಭವನ್ನು ನಾವು ಸೂಚಿಸಬಹುದು.</translation>
    </message>
    <message>
        <source>With this start, we guess the chances are %2 for %1 and %4 for %3.</source>
        <translation>ಈ ಆರಂಭದಿಂದ, ನಮ್ಮ ಅಂದಾಜಿನಂತೆ %1 ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %2, %3 ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %4.</translation>
    </message>
    <message>
        <source>Every coin is at home</source>
        <translation>ಎಲ್ಲ ಕಾಯಿಗಳೂ ಗೂಡಿನಲ್ಲಿ</translation>
    </message>
    <message numerus="yes">
        <source>Starts with %n coin(s) in</source>
        <translation>
            <numerusform>ಆರಂಭದಲ್ಲೇ %n ಕಾಯಿ ಒಳಗೆ</numerusform>
            <numerusform>ಆರಂಭದಲ್ಲೇ %n ಕಾಯಿ ಒಳಗೆ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::HelpFeature</name>
    <message>
        <source>&amp;How to play</source>
        <translation>ಆಡುವುದು ಹೇಗೆ</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>ಕೀಲಿಗಳು</translation>
    </message>
    <message>
        <source>&amp;Your results</source>
        <translation>ನಿಮ್ಮ ಫಲಿತಾಂಶಗಳು</translation>
    </message>
    <message>
        <source>&amp;Where the game comes from</source>
        <translation>ಆಟದ ಮೂಲ</translation>
    </message>
    <message>
        <source>Lesson plans for &amp;teachers</source>
        <translation>ಶಿಕ್ಷಕರಿಗೆ ಪಾಠ ಯೋಜನೆಗಳು</translation>
    </message>
    <message>
        <source>&amp;About Vimanam</source>
        <translation>ವಿಮಾನಂ ಬಗ್ಗೆ</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 ಆಡುವುದು ಹೇಗೆ</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>ಪಾಠ ಕಲಿಯಿರಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::LabFeature</name>
    <message>
        <source>Shell &amp;lab</source>
        <translation>ಕವಡೆ ಪ್ರಯೋಗಾಲಯ</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ಮರಳಿ ಆಟಕ್ಕೆ</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>ಮುಖಪುಟ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ಹಿಂದೆ</translation>
    </message>
    <message>
        <source>Play with our shells?</source>
        <translation>ನಮ್ಮ ಕವಡೆಗಳಿಂದ ಆಡೋಣವೆ?</translation>
    </message>
    <message numerus="yes">
        <source>In a new game of %1, each shell will land mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>ಹೊಸ %1 ಆಟದಲ್ಲಿ ಪ್ರತಿ ಕವಡೆ 100ರಲ್ಲಿ %n ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುತ್ತದೆ.</numerusform>
            <numerusform>ಹೊಸ %1 ಆಟದಲ್ಲಿ ಪ್ರತಿ ಕವಡೆ 100ರಲ್ಲಿ %n ಬಾರಿ ಮೇಲ್ಮುಖ ಬೀಳುತ್ತದೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is as far as the game can bend them.</source>
        <translation>ಆಟದಲ್ಲಿ ಅವುಗಳ ಒಲವನ್ನು ಇಷ್ಟು ಮಾತ್ರ ಬದಲಿಸಬಹುದು.</translation>
    </message>
    <message>
        <source>The game that you were playing is kept in Past games.</source>
        <translation>ನೀವು ಆಡುತ್ತಿದ್ದ ಆಟ “ಹಿಂದಿನ ಆಟಗಳು” ಪಟ್ಟಿಯಲ್ಲಿ ಉಳಿದಿರುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ಆಟ ಆರಂಭಿಸಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::LabPage</name>
    <message>
        <source>This chart as a &amp;picture…</source>
        <translation>ಈ ನಕ್ಷೆ, ಚಿತ್ರವಾಗಿ…</translation>
    </message>
    <message>
        <source>Our &amp;tallies as a CSV…</source>
        <translation>ನಮ್ಮ ತಾಳೆಗಳು, CSV ಆಗಿ…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>ತರಗತಿಗೆ ಹೆಸರಿಡಿ…</translation>
    </message>
</context>
<context>
    <name>vimanam::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>ಕಲಿಯಿರಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonPage</name>
    <message>
        <source>Learn %1</source>
        <translation>%1 ಕಲಿಯಿರಿ</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>ಭಾಗ %1 / %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>ಆಡಿ</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>ಪಾಸ್</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>ನಡೆಸಿ</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>ಗರ ಹಾಕಿ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ಮುಂದೆ</translation>
    </message>
    <message>
        <source>Pick a piece in a green ring, or press its number.</source>
        <translation>ಹಸಿರು ಬಳೆಯೊಳಗಿನ ಒಂದು ಕಾಯಿ ಆರಿಸಿ, ಅಥವಾ ಅದರ ಸಂಖ್ಯೆ ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Now make the move with the dotted path.</source>
        <translation>ಈಗ ಚುಕ್ಕೆ ದಾರಿ ತೋರಿಸುವ ನಡೆಯನ್ನು ಆಡಿ.</translation>
    </message>
    <message>
        <source>Pick the piece in the green ring, or press the 1 key.</source>
        <translation>ಹಸಿರು ಬಳೆಯೊಳಗಿನ ಕಾಯಿ ಆರಿಸಿ, ಅಥವಾ 1 ಕೀಲಿ ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Press %1, or the space bar.</source>
        <translation>“%1” ಅಥವಾ ಸ್ಪೇಸ್ ಬಾರ್ ಒತ್ತಿ.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>ಅಷ್ಟು ಸರಿಯಲ್ಲ.</translation>
    </message>
    <message>
        <source>In this lesson, move the piece in the green ring.</source>
        <translation>ಈ ಪಾಠದಲ್ಲಿ ಹಸಿರು ಬಳೆಯೊಳಗಿನ ಕಾಯಿಯನ್ನು ನಡೆಸಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonStrip</name>
    <message>
        <source>The lesson</source>
        <translation>ಪಾಠ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>ಹೊರಬನ್ನಿ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ಹಿಂದೆ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ಮುಂದೆ</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>ಹಂತ %1 / %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>%n ನಿಮಿಷ ಬಾಕಿ</numerusform>
            <numerusform>%n ನಿಮಿಷ ಬಾಕಿ</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>ಸಮಯ ಮುಗಿಯಿತು!</translation>
    </message>
</context>
<context>
    <name>vimanam::LevelOffer</name>
    <message>
        <source>Play %1</source>
        <translation>%1 ಎದುರು ಆಡಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>ನಿರ್ಗಮಿಸಿ</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>ಪೂರ್ಣ ಪರದೆ</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>ಉಳಿಸದೆ ನಿರ್ಗಮಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes are lost.</source>
        <translation>ಈಗ ನಿರ್ಗಮಿಸಿದರೆ ಇತ್ತೀಚಿನ ಬದಲಾವಣೆಗಳು ಕಳೆದುಹೋಗುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>Games and classes are kept in %1</source>
        <translation>ಆಟಗಳು ಮತ್ತು ತರಗತಿಗಳನ್ನು ಉಳಿಸುವ ಜಾಗ: %1</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>ಆದರೂ ನಿರ್ಗಮಿಸಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::MovePicker</name>
    <message>
        <source>Throw first. Then you can move.</source>
        <translation>ಮೊದಲು ಗರ ಹಾಕಿ. ಆಮೇಲೆ ನಡೆಸಬಹುದು.</translation>
    </message>
    <message>
        <source>Now pick the square that it should go to.</source>
        <translation>ಈಗ ಅದು ಹೋಗಬೇಕಾದ ಮನೆ ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>More than one piece can go there. Pick the piece.</source>
        <translation>ಅಲ್ಲಿಗೆ ಒಂದಕ್ಕಿಂತ ಹೆಚ್ಚು ಕಾಯಿಗಳು ಹೋಗಬಹುದು. ಕಾಯಿಯನ್ನು ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>You have already thrown. Pick a move, or press its number.</source>
        <translation>ನೀವು ಆಗಲೇ ಗರ ಹಾಕಿದ್ದೀರಿ. ಒಂದು ನಡೆ ಆರಿಸಿ, ಅಥವಾ ಅದರ ಸಂಖ್ಯೆ ಒತ್ತಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::NewGameDialog</name>
    <message>
        <source>Roll a die</source>
        <translation>ದಾಳ ಉರುಳಿಸಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>ಸರಿ</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ಮುಂದುವರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::OtherClassesDialog</name>
    <message>
        <source>No other class has thrown as many shells as ours yet.</source>
        <translation>ನಮ್ಮಷ್ಟೇ ಸಂಖ್ಯೆಯ ಕವಡೆಗಳಿಂದ ಬೇರೆ ಯಾವ ತರಗತಿಯೂ ಇನ್ನೂ ಗರ ಹಾಕಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>Tick the classes to show. Only the chart changes, and every class keeps its own throws.</source>
        <translation>ತೋರಿಸಬೇಕಾದ ತರಗತಿಗಳಿಗೆ ಗುರುತು ಹಾಕಿ. ನಕ್ಷೆ ಮಾತ್ರ ಬದಲಾಗುತ್ತದೆ; ಪ್ರತಿ ತರಗತಿಯ ಗರಗಳು ಹಾಗೆಯೇ ಇರುತ್ತವೆ.</translation>
    </message>
</context>
<context>
    <name>vimanam::PastGamesDialog</name>
    <message>
        <source>Delete this game for good?</source>
        <translation>ಈ ಆಟವನ್ನು ಶಾಶ್ವತವಾಗಿ ಅಳಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>ಆಟವನ್ನು ಅಳಿಸಲಾಗಲಿಲ್ಲ</translation>
    </message>
</context>
<context>
    <name>vimanam::PastGamesModel</name>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <comment>a date</comment>
        <translation>d MMMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>vimanam::Picture</name>
    <message>
        <source>A picture of a throw</source>
        <translation>ಒಂದು ಗರದ ಚಿತ್ರ</translation>
    </message>
    <message>
        <source>A picture of such a move</source>
        <translation>ಅಂಥ ನಡೆಯ ಚಿತ್ರ</translation>
    </message>
    <message>
        <source>A picture of the board</source>
        <translation>ಹಾಸಿನ ಚಿತ್ರ</translation>
    </message>
</context>
<context>
    <name>vimanam::PlayFeature</name>
    <message>
        <source>&amp;Throw</source>
        <translation>ಗರ ಹಾಕಿ</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ಸುಳಿವು</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>ಹಿಂಪಡೆ</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ಮತ್ತೆ ಮಾಡು</translation>
    </message>
    <message>
        <source>&amp;Correct the last real throw</source>
        <translation>ಕೊನೆಯ ನಿಜವಾದ ಗರ ತಿದ್ದಿ</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>ವಿರಾಮ</translation>
    </message>
    <message>
        <source>&amp;Let the computer take over</source>
        <translation>ಕಂಪ್ಯೂಟರ್ ಮುಂದುವರಿಸಲಿ</translation>
    </message>
    <message>
        <source>Re&amp;sign…</source>
        <translation>ಸೋಲೊಪ್ಪಿಕೊಳ್ಳಿ…</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>ಮತ್ತೆ ಯೋಚಿಸಿ</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ಮುಂದುವರಿಸಿ</translation>
    </message>
    <message>
        <source>Look one throw &amp;back</source>
        <translation>ಒಂದು ಗರ ಹಿಂದೆ ನೋಡಿ</translation>
    </message>
    <message>
        <source>Look one throw &amp;forward</source>
        <translation>ಒಂದು ಗರ ಮುಂದೆ ನೋಡಿ</translation>
    </message>
    <message>
        <source>Look at the s&amp;tart</source>
        <translation>ಆರಂಭವನ್ನು ನೋಡಿ</translation>
    </message>
    <message>
        <source>Come back to &amp;now</source>
        <translation>ಈಗಿನ ಸ್ಥಿತಿಗೆ ಮರಳಿ</translation>
    </message>
    <message>
        <source>Play a copy of the game from here</source>
        <translation>ಇಲ್ಲಿಂದ ಆಟದ ಪ್ರತಿಯನ್ನು ಆಡಿ</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>ಮತ್ತೆ ಆಡಿ</translation>
    </message>
    <message>
        <source>Change the p&amp;layers…</source>
        <translation>ಆಟಗಾರರನ್ನು ಬದಲಿಸಿ…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>ಹೀಗೆ ಉಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Rea&amp;d out the board</source>
        <translation>ಹಾಸನ್ನು ಓದಿ ಹೇಳಿ</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>ಕವಡೆಗಳು ನಿಷ್ಪಕ್ಷಪಾತವೆ?</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>ಮುಂದಿನ ಆಟ</translation>
    </message>
    <message>
        <source>Does %1 give up?</source>
        <translation>%1 ಸೋಲೊಪ್ಪಿಕೊಳ್ಳುತ್ತಾರೆಯೆ?</translation>
    </message>
    <message>
        <source>The game ends now, and %1 wins.</source>
        <translation>ಆಟ ಈಗಲೇ ಮುಗಿಯುತ್ತದೆ; %1 ಗೆಲ್ಲುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>ಸೋಲೊಪ್ಪಿಕೊಳ್ಳಿ</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ಆಟ ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>ಆಟ %1</translation>
    </message>
    <message>
        <source>The board in words</source>
        <translation>ಮಾತುಗಳಲ್ಲಿ ಹಾಸು</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionKeeper</name>
    <message>
        <source>Print &amp;worksheets…</source>
        <translation>ಅಭ್ಯಾಸ ಹಾಳೆ ಮುದ್ರಿಸಿ…</translation>
    </message>
    <message>
        <source>&amp;Change this position</source>
        <translation>ಈ ಸ್ಥಿತಿ ಬದಲಿಸಿ</translation>
    </message>
    <message>
        <source>&amp;Save this position as a file…</source>
        <translation>ಈ ಸ್ಥಿತಿಯನ್ನು ಕಡತವಾಗಿ ಉಳಿಸಿ…</translation>
    </message>
    <message>
        <source>&amp;Add a position from a file…</source>
        <translation>ಕಡತದಿಂದ ಸ್ಥಿತಿ ಸೇರಿಸಿ…</translation>
    </message>
    <message>
        <source>&amp;Delete this position…</source>
        <translation>ಈ ಸ್ಥಿತಿ ಅಳಿಸಿ…</translation>
    </message>
    <message>
        <source>A position is missing from the list</source>
        <translation>ಪಟ್ಟಿಯಲ್ಲಿ ಒಂದು ಸ್ಥಿತಿ ಕಾಣೆಯಾಗಿದೆ</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>ಏನನ್ನೂ ಉಳಿಸಲಾಗಲಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Add a position from a file</source>
        <translation>ಕಡತದಿಂದ ಸ್ಥಿತಿ ಸೇರಿಸಿ</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>ಆ ಕಡತವನ್ನು ತೆರೆಯಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>ಸ್ಥಿತಿ ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>The position is saved</source>
        <translation>ಸ್ಥಿತಿಯನ್ನು ಉಳಿಸಲಾಗಿದೆ</translation>
    </message>
    <message>
        <source>Delete this position for good?</source>
        <translation>ಈ ಸ್ಥಿತಿಯನ್ನು ಶಾಶ್ವತವಾಗಿ ಅಳಿಸಬೇಕೆ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ಅಳಿಸಿ</translation>
    </message>
    <message>
        <source>The position was not deleted</source>
        <translation>ಸ್ಥಿತಿಯನ್ನು ಅಳಿಸಲಾಗಲಿಲ್ಲ</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>ಸ್ಥಿತಿ %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionsPage</name>
    <message>
        <source>Hide the answer</source>
        <translation>ಉತ್ತರ ಅಡಗಿಸಿ</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>ಉತ್ತರ ತೋರಿಸಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::Practice</name>
    <message>
        <source>Your practice is not saved until this file is mended or removed: %1</source>
        <translation>ಈ ಕಡತವನ್ನು ಸರಿಪಡಿಸುವ ಅಥವಾ ತೆಗೆಯುವವರೆಗೆ ನಿಮ್ಮ ಅಭ್ಯಾಸ ಉಳಿಯುವುದಿಲ್ಲ: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PractiseFeature</name>
    <message>
        <source>Pra&amp;ctise</source>
        <translation>ಅಭ್ಯಾಸ</translation>
    </message>
    <message>
        <source>Your practice cannot be read</source>
        <translation>ನಿಮ್ಮ ಅಭ್ಯಾಸವನ್ನು ಓದಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
</context>
<context>
    <name>vimanam::PractisePage</name>
    <message>
        <source>My own mistakes</source>
        <translation>ನನ್ನದೇ ತಪ್ಪುಗಳು</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>ಮಿಶ್ರ ಒಗಟುಗಳು</translation>
    </message>
    <message>
        <source>Making a cut</source>
        <translation>ಹೊಡೆಯುವುದು</translation>
    </message>
    <message>
        <source>Bringing coins in</source>
        <translation>ಕಾಯಿ ಒಳಗೆ ತರುವುದು</translation>
    </message>
    <message>
        <source>Staying safe</source>
        <translation>ಸುರಕ್ಷಿತವಾಗಿರುವುದು</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>ಬೇಟೆ</translation>
    </message>
    <message>
        <source>Waiting for the gate</source>
        <translation>ಬಾಗಿಲಿಗಾಗಿ ಕಾಯುವುದು</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>ಹಣ್ಣು ಮಾಡುವುದು</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>ಅಭ್ಯಾಸ</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>ಮರಳಿ ವಿಮರ್ಶೆಗೆ</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>ಇನ್ನೊಂದು ಸುತ್ತು</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ಮುಂದೆ</translation>
    </message>
    <message>
        <source>Your games are being looked through…</source>
        <translation>ನಿಮ್ಮ ಆಟಗಳನ್ನು ಪರಿಶೀಲಿಸಲಾಗುತ್ತಿದೆ…</translation>
    </message>
    <message>
        <source>You found %1 of %2 at the first try.</source>
        <translation>ಮೊದಲ ಪ್ರಯತ್ನದಲ್ಲೇ %2ರಲ್ಲಿ %1 ಕಂಡುಹಿಡಿದಿರಿ.</translation>
    </message>
    <message>
        <source>Well done! Play another round, or pick something else above.</source>
        <translation>ಶಭಾಷ್! ಇನ್ನೊಂದು ಸುತ್ತು ಆಡಿ, ಅಥವಾ ಮೇಲೆ ಬೇರೇನಾದರೂ ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next round.</source>
        <translation>ನೀವು ತಪ್ಪಿದವು ಮುಂದಿನ ಸುತ್ತಿನಲ್ಲಿ ಮತ್ತೆ ಬರುತ್ತವೆ.</translation>
    </message>
    <message>
        <source>You missed this one. Here it is again.</source>
        <translation>ಇದರಲ್ಲಿ ನೀವು ತಪ್ಪಿದ್ದಿರಿ. ಇಗೋ, ಮತ್ತೊಮ್ಮೆ.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>ಸ್ಥಿತಿ %1 / %2</translation>
    </message>
    <message>
        <source>You are %1, and you threw %2. Which move is best?</source>
        <translation>ನೀವು %1; ನಿಮಗೆ %2 ಬಿದ್ದಿದೆ. ಯಾವ ನಡೆ ಅತ್ಯುತ್ತಮ?</translation>
    </message>
    <message>
        <source>Your games have no new mistakes to practise, so here are puzzles.</source>
        <translation>ಅಭ್ಯಾಸ ಮಾಡಲು ನಿಮ್ಮ ಆಟಗಳಲ್ಲಿ ಹೊಸ ತಪ್ಪುಗಳಿಲ್ಲ, ಹಾಗಾಗಿ ಇಲ್ಲಿ ಒಗಟುಗಳಿವೆ.</translation>
    </message>
    <message>
        <source>Pick a move on the board or below, or press its number.</source>
        <translation>ಹಾಸಿನ ಮೇಲೆ ಅಥವಾ ಕೆಳಗೆ ಒಂದು ನಡೆ ಆರಿಸಿ, ಅಥವಾ ಅದರ ಸಂಖ್ಯೆ ಒತ್ತಿ.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite. Move %1 gives up %n point(s) of your chance to win.</source>
        <translation>
            <numerusform>ಅಷ್ಟು ಸರಿಯಲ್ಲ. ನಡೆ %1ರಿಂದ ನೀವು ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %n ಅಂಕ ಕಡಿಮೆಯಾಗುತ್ತದೆ.</numerusform>
            <numerusform>ಅಷ್ಟು ಸರಿಯಲ್ಲ. ನಡೆ %1ರಿಂದ ನೀವು ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %n ಅಂಕ ಕಡಿಮೆಯಾಗುತ್ತದೆ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you found it!</source>
        <translation>ಹೌದು, ಕಂಡುಹಿಡಿದಿರಿ!</translation>
    </message>
    <message>
        <source>Move %1 is good enough.</source>
        <translation>ನಡೆ %1 ಸಾಕಷ್ಟು ಒಳ್ಳೆಯದು.</translation>
    </message>
    <message>
        <source>Pick one of the numbered moves.</source>
        <translation>ಸಂಖ್ಯೆ ಇರುವ ನಡೆಗಳಲ್ಲಿ ಒಂದನ್ನು ಆರಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::PredictStep</name>
    <message>
        <source>Hands up for %1</source>
        <translation>%1: ಎತ್ತಿದ ಕೈಗಳು</translation>
    </message>
    <message>
        <source>One more hand for %1</source>
        <translation>%1: ಒಂದು ಕೈ ಹೆಚ್ಚು</translation>
    </message>
    <message>
        <source>One hand fewer for %1</source>
        <translation>%1: ಒಂದು ಕೈ ಕಡಿಮೆ</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>ಊಹಿಸಿ</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>ಯಾವ ಗರ ಅತಿ ಹೆಚ್ಚು ಬೀಳುತ್ತದೆ?</translation>
    </message>
</context>
<context>
    <name>vimanam::PreferencesFeature</name>
    <message>
        <source>&amp;Speed</source>
        <translation>ವೇಗ</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>ನಿಧಾನ</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>ಸಾಮಾನ್ಯ</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>ಬೇಗ</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>ತಕ್ಷಣ</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>ಬಣ್ಣಗಳು</translation>
    </message>
    <message>
        <source>&amp;Cloth</source>
        <translation>ಬಟ್ಟೆ</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ಗಾಢ</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>ಪ್ರೊಜೆಕ್ಟರ್</translation>
    </message>
    <message>
        <source>&amp;Mark the moves on the board</source>
        <translation>ಹಾಸಿನ ಮೇಲೆ ನಡೆಗಳನ್ನು ಗುರುತಿಸಿ</translation>
    </message>
    <message>
        <source>Show &amp;arrows on the route</source>
        <translation>ದಾರಿಯಲ್ಲಿ ಬಾಣ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Show the chances to &amp;win</source>
        <translation>ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Show the table of t&amp;hrows</source>
        <translation>ಗರಗಳ ಕೋಷ್ಟಕ ತೋರಿಸಿ</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>ಧ್ವನಿ ಇರಲಿ</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>ದೊಡ್ಡ ಅಕ್ಷರ</translation>
    </message>
    <message>
        <source>Less mot&amp;ion</source>
        <translation>ಕಡಿಮೆ ಚಲನೆ</translation>
    </message>
    <message>
        <source>Throw &amp;for me</source>
        <translation>ನನ್ನ ಪರವಾಗಿ ಗರ ಹಾಕಿ</translation>
    </message>
    <message>
        <source>&amp;Move for me when there is no choice</source>
        <translation>ಆಯ್ಕೆ ಇಲ್ಲದಾಗ ನನ್ನ ಪರವಾಗಿ ನಡೆಸಿ</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>ಭಾಷೆ…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>ಆದ್ಯತೆಗಳು…</translation>
    </message>
</context>
<context>
    <name>vimanam::PrintDialog</name>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>ಲೆಟರ್</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>ಬಣ್ಣ</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>ಕಪ್ಪು-ಬಿಳುಪು</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>ನಿಯಮಗಳು</translation>
    </message>
    <message>
        <source>A board with pieces</source>
        <translation>ಹಾಸು ಮತ್ತು ಕಾಯಿಗಳು</translation>
    </message>
    <message>
        <source>A tally sheet</source>
        <translation>ತಾಳೆ ಹಾಳೆ</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>ಅಭ್ಯಾಸ ಹಾಳೆಗಳು</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>ಅಭ್ಯಾಸ ಹಾಳೆಗಳ ಉತ್ತರಗಳು</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>ಮಾನವ ಅಮ್ದಾವಾದ್</translation>
    </message>
    <message>
        <source>The pack for lesson %1</source>
        <translation>ಪಾಠ %1ರ ಕಟ್ಟು</translation>
    </message>
    <message>
        <source>Tick the positions to print. Their answers are a separate choice under Print.</source>
        <translation>ಮುದ್ರಿಸಬೇಕಾದ ಸ್ಥಿತಿಗಳಿಗೆ ಗುರುತು ಹಾಕಿ. ಅವುಗಳ ಉತ್ತರಗಳು “ಮುದ್ರಿಸಿ” ಅಡಿಯಲ್ಲಿ ಪ್ರತ್ಯೇಕ ಆಯ್ಕೆ.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>ಪುಟ %1 / %2</translation>
    </message>
    <message>
        <source>Save as a PDF</source>
        <translation>PDF ಆಗಿ ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF ದಾಖಲೆಗಳು</translation>
    </message>
    <message>
        <source>This computer has no printer</source>
        <translation>ಈ ಕಂಪ್ಯೂಟರಿಗೆ ಪ್ರಿಂಟರ್ ಇಲ್ಲ</translation>
    </message>
    <message>
        <source>Save the page as a PDF, and print it on a computer that has one.</source>
        <translation>ಪುಟವನ್ನು PDF ಆಗಿ ಉಳಿಸಿ, ಪ್ರಿಂಟರ್ ಇರುವ ಕಂಪ್ಯೂಟರಿನಲ್ಲಿ ಮುದ್ರಿಸಿ.</translation>
    </message>
    <message>
        <source>We asked for it to be printed. If nothing comes out, save a PDF.</source>
        <translation>ಮುದ್ರಣಕ್ಕೆ ಕಳಿಸಿದ್ದೇವೆ. ಏನೂ ಬರದಿದ್ದರೆ PDF ಉಳಿಸಿ.</translation>
    </message>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>ಮುದ್ರಿಸಲು ಆಗಲಿಲ್ಲ. PDF ಉಳಿಸಿ ನೋಡಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::PrintFeature</name>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>ಮುದ್ರಿಸಿ ಅಥವಾ PDF ಉಳಿಸಿ…</translation>
    </message>
    <message>
        <source>Save a p&amp;icture of the board</source>
        <translation>ಹಾಸಿನ ಚಿತ್ರ ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>As &amp;PNG, for slides and documents…</source>
        <translation>PNG ಆಗಿ, ಸ್ಲೈಡು ಮತ್ತು ದಾಖಲೆಗಳಿಗೆ…</translation>
    </message>
    <message>
        <source>As &amp;SVG, sharp at any size…</source>
        <translation>SVG ಆಗಿ, ಯಾವ ಗಾತ್ರದಲ್ಲೂ ಸ್ಪಷ್ಟ…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG ಚಿತ್ರಗಳು</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG ರೇಖಾಚಿತ್ರಗಳು</translation>
    </message>
    <message>
        <source>The picture is saved</source>
        <translation>ಚಿತ್ರವನ್ನು ಉಳಿಸಲಾಗಿದೆ</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>ಹಾಸಿನ ಚಿತ್ರ ಉಳಿಸಿ</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>ಸ್ಥಿತಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionDialog</name>
    <message>
        <source>Call the sides %1. The board will show the step numbers of %2.</source>
        <translation>ಪಕ್ಷಗಳನ್ನು %1 ಎಂದು ಕರೆಯಿರಿ. ಹಾಸು %2 ಪಕ್ಷದ ಹೆಜ್ಜೆ ಸಂಖ್ಯೆಗಳನ್ನು ತೋರಿಸುತ್ತದೆ.</translation>
    </message>
    <message>
        <source>This is the exact risk from the next throw. %1</source>
        <translation>ಇದು ಮುಂದಿನ ಗರದಿಂದ ಇರುವ ನಿಖರವಾದ ಅಪಾಯ. %1</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>ಮೊದಲು ಇಲ್ಲಿ ಏನಾದರೂ ಟೈಪ್ ಮಾಡಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionView</name>
    <message>
        <source>The question</source>
        <translation>ಪ್ರಶ್ನೆ</translation>
    </message>
</context>
<context>
    <name>vimanam::RankingDialog</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n ಹೆಜ್ಜೆ</numerusform>
            <numerusform>%n ಹೆಜ್ಜೆ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>ಗೆಲುವು: %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 ಗೆಲುವು ಹಂಚಿಕೊಂಡರು!</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewFeature</name>
    <message>
        <source>&amp;Review the game</source>
        <translation>ಆಟದ ವಿಮರ್ಶೆ</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewPanel</name>
    <message>
        <source>Every move is being weighed…</source>
        <translation>ಪ್ರತಿ ನಡೆಯನ್ನೂ ತೂಗಿ ನೋಡಲಾಗುತ್ತಿದೆ…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ರದ್ದು</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ಮುಚ್ಚಿ</translation>
    </message>
    <message>
        <source>In points</source>
        <translation>ಅಂಕಗಳಲ್ಲಿ</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>ಅದೃಷ್ಟ</translation>
    </message>
    <message>
        <source>Weak moves</source>
        <translation>ದುರ್ಬಲ ನಡೆಗಳು</translation>
    </message>
    <message>
        <source>%1, throw %2: %3</source>
        <translation>%1, %2ನೇ ಗರ: %3</translation>
    </message>
    <message>
        <source>Nobody made a big mistake.</source>
        <translation>ಯಾರೂ ದೊಡ್ಡ ತಪ್ಪು ಮಾಡಲಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>These moves mattered most.</source>
        <translation>ಈ ನಡೆಗಳು ಅತಿ ಹೆಚ್ಚು ಪರಿಣಾಮ ಬೀರಿದವು.</translation>
    </message>
    <message>
        <source>Pick any moment on the graph to see the board then.</source>
        <translation>ನಕ್ಷೆಯಲ್ಲಿ ಯಾವುದಾದರೂ ಕ್ಷಣ ಆರಿಸಿ, ಆಗಿನ ಹಾಸನ್ನು ನೋಡಿ.</translation>
    </message>
    <message>
        <source>Pick one below, or any moment on the graph.</source>
        <translation>ಕೆಳಗಿನ ಒಂದನ್ನು, ಅಥವಾ ನಕ್ಷೆಯಲ್ಲಿ ಯಾವುದಾದರೂ ಕ್ಷಣವನ್ನು ಆರಿಸಿ.</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win.</source>
        <translation>ಒಂದು ಅಂಕ ಎಂದರೆ 100ರಲ್ಲಿ 1ರಷ್ಟು ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 was %n point(s) better.</source>
        <translation>
            <numerusform>ನಡೆ %2 ಇದಕ್ಕಿಂತ %n ಅಂಕ ಉತ್ತಮವಾಗಿತ್ತು.</numerusform>
            <numerusform>ನಡೆ %2 ಇದಕ್ಕಿಂತ %n ಅಂಕ ಉತ್ತಮವಾಗಿತ್ತು.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 was played, and gave up %n point(s). Can you find a better move?</source>
        <translation>
            <numerusform>ನಡೆ %1 ಆಡಿದ್ದರಿಂದ %n ಅಂಕ ಕಳೆಯಿತು. ಇದಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆ ಹುಡುಕಬಲ್ಲಿರಾ?</numerusform>
            <numerusform>ನಡೆ %1 ಆಡಿದ್ದರಿಂದ %n ಅಂಕ ಕಳೆಯಿತು. ಇದಕ್ಕಿಂತ ಉತ್ತಮ ನಡೆ ಹುಡುಕಬಲ್ಲಿರಾ?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is throw %1.</source>
        <translation>ಇದು %1ನೇ ಗರ.</translation>
    </message>
    <message>
        <source>The chance of %1 was %2.</source>
        <translation>%1 ಗೆಲ್ಲುವ ಸಾಧ್ಯತೆ %2 ಇತ್ತು.</translation>
    </message>
</context>
<context>
    <name>vimanam::RiskPanel</name>
    <message>
        <source>Risk with extra throws</source>
        <translation>ಹೆಚ್ಚುವರಿ ಗರಗಳೂ ಸೇರಿ ಅಪಾಯ</translation>
    </message>
    <message>
        <source>Risk from one throw</source>
        <translation>ಒಂದು ಗರದ ಅಪಾಯ</translation>
    </message>
    <message>
        <source>Counting the ways…</source>
        <translation>ರೀತಿಗಳನ್ನು ಎಣಿಸಲಾಗುತ್ತಿದೆ…</translation>
    </message>
    <message>
        <source>No piece of this side is in danger.</source>
        <translation>ಈ ಪಕ್ಷದ ಯಾವ ಕಾಯಿಯೂ ಅಪಾಯದಲ್ಲಿಲ್ಲ.</translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>ಯಾವ ಕಾಯಿಯೂ ಅಪಾಯದಲ್ಲಿಲ್ಲ.</translation>
    </message>
</context>
<context>
    <name>vimanam::Saver</name>
    <message>
        <source>your game</source>
        <translation>ನಿಮ್ಮ ಆಟ</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n ಆಟ</numerusform>
            <numerusform>%n ಆಟಗಳು</numerusform>
        </translation>
    </message>
    <message>
        <source>your class</source>
        <translation>ನಿಮ್ಮ ತರಗತಿ</translation>
    </message>
    <message>
        <source>your results</source>
        <translation>ನಿಮ್ಮ ಫಲಿತಾಂಶಗಳು</translation>
    </message>
    <message>
        <source>your settings</source>
        <translation>ನಿಮ್ಮ ಆದ್ಯತೆಗಳು</translation>
    </message>
    <message>
        <source>We could not save %1.</source>
        <translation>ಉಳಿಸಲು ಆಗಲಿಲ್ಲ: %1.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatCard</name>
    <message>
        <source>Change who plays.</source>
        <translation>ಯಾರು ಆಡಬೇಕೆಂದು ಬದಲಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatEditor</name>
    <message>
        <source>The colour of player %1</source>
        <translation>ಆಟಗಾರ %1ರ ಬಣ್ಣ</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>ಆಟಗಾರ %1ರ ಹೆಸರು</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>ಆಟಗಾರ %1 ಆಗಿ ಆಡುವವರು</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>ಕಂಪ್ಯೂಟರ್: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::Settings</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>ಬೇರೆ ಕಿಟಕಿ ಈ ಕಡತವನ್ನು ಬಳಸುತ್ತಿದೆ.</translation>
    </message>
    <message>
        <source>The computer’s folder for temporary files cannot be used.</source>
        <translation>ಕಂಪ್ಯೂಟರಿನ ತಾತ್ಕಾಲಿಕ ಕಡತಗಳ ಫೋಲ್ಡರನ್ನು ಬಳಸಲು ಆಗುತ್ತಿಲ್ಲ.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetDialog</name>
    <message>
        <source>Look at the marks, and change any that are wrong.</source>
        <translation>ಗುರುತುಗಳನ್ನು ನೋಡಿ, ತಪ್ಪಿದ್ದವನ್ನು ಬದಲಿಸಿ.</translation>
    </message>
    <message>
        <source>The marks are right</source>
        <translation>ಗುರುತುಗಳು ಸರಿ</translation>
    </message>
    <message>
        <source>If it was another number, change it below.</source>
        <translation>ಬೇರೆ ಸಂಖ್ಯೆಯಾಗಿದ್ದರೆ ಕೆಳಗೆ ಬದಲಿಸಿ.</translation>
    </message>
    <message numerus="yes">
        <source>It was %n shell(s)</source>
        <translation>
            <numerusform>%n ಕವಡೆ ಇತ್ತು</numerusform>
            <numerusform>%n ಕವಡೆಗಳಿದ್ದವು</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a card</source>
        <translation>ಇದು ಕಾರ್ಡು</translation>
    </message>
    <message>
        <source>It is a group</source>
        <translation>ಇದು ಗುಂಪು</translation>
    </message>
    <message>
        <source>Leave it out, or cancel and mend the sheet.</source>
        <translation>ಇದನ್ನು ಬಿಟ್ಟುಬಿಡಿ, ಅಥವಾ ರದ್ದು ಮಾಡಿ ಹಾಳೆಯನ್ನು ಸರಿಪಡಿಸಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetModel</name>
    <message>
        <source>Left out</source>
        <translation>ಬಿಡಲಾಗಿದೆ</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>ಶೀರ್ಷಿಕೆಗಳು</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>ಕಾರ್ಡು</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>ಗುಂಪು</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>ಎಣಿಸಲಾಗಿದೆ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>ಹೆಸರು</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 ಮೇಲ್ಮುಖ</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>ಮೊತ್ತ</translation>
    </message>
    <message>
        <source>One throw</source>
        <translation>ಒಂದು ಗರ</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>ಎಷ್ಟು ಬಾರಿ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>ಬಗೆ</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>ಪ್ರಶ್ನೆ</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>ಆಯ್ಕೆ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>ಉತ್ತರ</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>ಸೆಕೆಂಡುಗಳು</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>ನಿಮಿಷಗಳು</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetTable</name>
    <message>
        <source>Mark &amp;row %1 as</source>
        <translation>ಅಡ್ಡಸಾಲು %1ರ ಗುರುತು</translation>
    </message>
    <message>
        <source>Mark &amp;column %1 as</source>
        <translation>ಕಂಬಸಾಲು %1ರ ಗುರುತು</translation>
    </message>
    <message>
        <source>This and the next ones</source>
        <translation>ಇದು ಮತ್ತು ಮುಂದಿನವು</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths up</source>
        <translation>0, 1, 2… ಮೇಲ್ಮುಖ</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths down</source>
        <translation>0, 1, 2… ಕೆಳಮುಖ</translation>
    </message>
    <message>
        <source>Squares moved: 1, 2, 3… and last no mouths up</source>
        <translation>ನಡೆದ ಮನೆಗಳು: 1, 2, 3… ಕೊನೆಯಲ್ಲಿ ಸೊನ್ನೆ ಮೇಲ್ಮುಖ</translation>
    </message>
    <message>
        <source>One throw each</source>
        <translation>ತಲಾ ಒಂದು ಗರ</translation>
    </message>
</context>
<context>
    <name>vimanam::SidePanel</name>
    <message numerus="yes">
        <source>The sun sets in %n turn(s).</source>
        <translation>
            <numerusform>ಇನ್ನು %n ಸರದಿಯಲ್ಲಿ ಸೂರ್ಯಾಸ್ತ.</numerusform>
            <numerusform>ಇನ್ನು %n ಸರದಿಗಳಲ್ಲಿ ಸೂರ್ಯಾಸ್ತ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun has set.</source>
        <translation>ಸೂರ್ಯ ಮುಳುಗಿದ್ದಾನೆ.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>ಗರ ತಿದ್ದಿ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ಹಿಂಪಡೆ</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>ಗೆಲುವು %1</translation>
    </message>
</context>
<context>
    <name>vimanam::SlidePage</name>
    <message>
        <source>Time is up!</source>
        <translation>ಸಮಯ ಮುಗಿಯಿತು!</translation>
    </message>
</context>
<context>
    <name>vimanam::StartFeature</name>
    <message>
        <source>&amp;New game…</source>
        <translation>ಹೊಸ ಆಟ…</translation>
    </message>
    <message>
        <source>Past &amp;games…</source>
        <translation>ಹಿಂದಿನ ಆಟಗಳು…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>ಕಡತ ತೆರೆಯಿರಿ…</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>ಮುಖಪುಟ</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ಆಟ ತೆರೆಯಿರಿ</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>ಆ ಕಡತವನ್ನು ತೆರೆಯಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
</context>
<context>
    <name>vimanam::StartPage</name>
    <message>
        <source>How to play</source>
        <translation>ಆಡುವುದು ಹೇಗೆ</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>ಅತ್ಯುತ್ತಮ ನಡೆ ಹುಡುಕಿ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ಭಾಷೆ</translation>
    </message>
</context>
<context>
    <name>vimanam::SummaryDialog</name>
    <message>
        <source>Place</source>
        <translation>ಸ್ಥಾನ</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ಸೋಲೊಪ್ಪಿಕೊಂಡರು.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n throw(s).</source>
        <translation>
            <numerusform>ಆಟ %n ಗರದಲ್ಲಿ ಮುಗಿಯಿತು.</numerusform>
            <numerusform>ಆಟ %n ಗರಗಳಲ್ಲಿ ಮುಗಿಯಿತು.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo was never used.</source>
        <translation>“ಹಿಂಪಡೆ” ಒಮ್ಮೆಯೂ ಬಳಸಲಿಲ್ಲ.</translation>
    </message>
    <message numerus="yes">
        <source>Undo was used %n time(s).</source>
        <translation>
            <numerusform>“ಹಿಂಪಡೆ” %n ಬಾರಿ ಬಳಸಲಾಯಿತು.</numerusform>
            <numerusform>“ಹಿಂಪಡೆ” %n ಬಾರಿ ಬಳಸಲಾಯಿತು.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>ಮುಂದಿನ ಆಟ</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyModel</name>
    <message>
        <source>Group %1</source>
        <translation>ಗುಂಪು %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>ಗುಂಪು</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>ಮೊತ್ತ</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 ಮೇಲೆ</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyTable</name>
    <message>
        <source>Type a number here. The name goes in the first column.</source>
        <translation>ಇಲ್ಲಿ ಸಂಖ್ಯೆ ಟೈಪ್ ಮಾಡಿ. ಹೆಸರನ್ನು ಮೊದಲ ಕಂಬಸಾಲಿನಲ್ಲಿ ಬರೆಯಿರಿ.</translation>
    </message>
</context>
<context>
    <name>vimanam::TeachFeature</name>
    <message>
        <source>Le&amp;ssons and Human Amdavad</source>
        <translation>ಪಾಠಗಳು ಮತ್ತು ಮಾನವ ಅಮ್ದಾವಾದ್</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>ಪಾಠಗಳು</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>ಆ ಕಡತವನ್ನು ತೆರೆಯಲು ಆಗುತ್ತಿಲ್ಲ</translation>
    </message>
</context>
<context>
    <name>vimanam::TeamEditor</name>
    <message>
        <source>Team members</source>
        <translation>ತಂಡದ ಸದಸ್ಯರು</translation>
    </message>
    <message>
        <source>The members of team %1</source>
        <translation>ತಂಡ %1ರ ಸದಸ್ಯರು</translation>
    </message>
    <message>
        <source>Type names with commas between. They throw in turn.</source>
        <translation>ನಡುವೆ ಅಲ್ಪವಿರಾಮ ಹಾಕಿ ಹೆಸರುಗಳನ್ನು ಟೈಪ್ ಮಾಡಿ. ಅವರು ಸರದಿಯಂತೆ ಗರ ಹಾಕುತ್ತಾರೆ.</translation>
    </message>
    <message>
        <source>This team did not all fit in the box. It now has only the names that you see here.</source>
        <translation>ಈ ತಂಡದ ಎಲ್ಲ ಹೆಸರುಗಳಿಗೆ ಜಾಗ ಸಾಲಲಿಲ್ಲ. ಈಗ ತಂಡದಲ್ಲಿ ಇಲ್ಲಿ ಕಾಣುವ ಹೆಸರುಗಳು ಮಾತ್ರ ಇವೆ.</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowStrip</name>
    <message>
        <source>What each throw does</source>
        <translation>ಪ್ರತಿ ಗರ ಏನು ಮಾಡುತ್ತದೆ</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>%1 ಬಿದ್ದರೆ: %2</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>ಮತ್ತೆ ಹಾಕಿ</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>short for Throw again</comment>
        <translation>ಮತ್ತೆ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>ನಡೆಸಿ</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowsStep</name>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1ರಿಂದ %1ರವರೆಗಿನ ಸಂಖ್ಯೆ ಟೈಪ್ ಮಾಡಿ.</translation>
    </message>
    <message>
        <source>Our class alone</source>
        <translation>ನಮ್ಮ ತರಗತಿ ಮಾತ್ರ</translation>
    </message>
    <message>
        <source>With other classes</source>
        <translation>ಇತರ ತರಗತಿಗಳೊಂದಿಗೆ</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>%1 ಪಕ್ಕದಲ್ಲಿ</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>ನಮ್ಮ ಗರಗಳು</translation>
    </message>
    <message>
        <source>What did we throw?</source>
        <translation>ನಮಗೆ ಏನು ಬಿತ್ತು?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStep</name>
    <message>
        <source>All the columns</source>
        <translation>ಎಲ್ಲ ಕಂಬಸಾಲುಗಳು</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>ರೀತಿಗಳನ್ನು ಎಣಿಸಿ</translation>
    </message>
    <message>
        <source>In how many ways can the shells land with %1?</source>
        <translation>ಕವಡೆಗಳಲ್ಲಿ %1 ಎಷ್ಟು ರೀತಿಗಳಲ್ಲಿ ಬೀಳಬಹುದು?</translation>
    </message>
    <message>
        <source>There are %3 ways in all. With fair shells, the chance of %1 is %2 in %3, or %4.</source>
        <translation>ಒಟ್ಟು %3 ರೀತಿಗಳಿವೆ. ನಿಷ್ಪಕ್ಷಪಾತ ಕವಡೆಗಳಲ್ಲಿ %1 ಬೀಳುವ ಸಾಧ್ಯತೆ %3ರಲ್ಲಿ %2, ಅಂದರೆ %4.</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>ಅಡಗಿಸಿ</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>ಎಲ್ಲ ತೋರಿಸಿ</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n way(s)</source>
        <translation>
            <numerusform>%1: %n ರೀತಿ</numerusform>
            <numerusform>%1: %n ರೀತಿಗಳು</numerusform>
        </translation>
    </message>
    <message>
        <source>How many ways are there?</source>
        <translation>ಎಷ್ಟು ರೀತಿಗಳಿವೆ?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStrip</name>
    <message>
        <source>Throw</source>
        <comment>a noun</comment>
        <extracomment>Over the values of the throws. Keep it short.</extracomment>
        <translation>ಗರ</translation>
    </message>
    <message>
        <source>Ways in %1</source>
        <translation>%1ರಲ್ಲಿ ರೀತಿಗಳು</translation>
    </message>
    <message>
        <source>In 100</source>
        <translation>100ರಲ್ಲಿ</translation>
    </message>
    <message>
        <source>The ways of each throw</source>
        <translation>ಪ್ರತಿ ಗರದ ರೀತಿಗಳು</translation>
    </message>
</context>
</TS>
