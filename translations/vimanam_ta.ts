<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ta_IN" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>This page has the answers, so read it before the class comes. Each lesson’s pack has it on paper.</source>
        <translation>இந்தப் பக்கத்தில் விடைகள் உள்ளன; மாணவர்கள் வரும் முன் படியுங்கள். ஒவ்வொரு பாடத்தின் அச்சுத் தொகுப்பிலும் இது உண்டு.</translation>
    </message>
    <message>
        <source>Minutes %1 to %2: %3</source>
        <translation>நிமிடம் %1 முதல் %2 வரை: %3</translation>
    </message>
    <message>
        <source>Two coins and a cowrie shell</source>
        <translation>இரண்டு காய்களும் ஒரு சோழியும்</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>பதிப்பு %1</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India, with two companions.</source>
        <translation>காய்களும் சோழிகளும் கொண்ட தென்னிந்தியப் பந்தய ஆட்டம்; கூடவே இன்னும் இரண்டு ஆட்டங்கள்.</translation>
    </message>
    <message>
        <source>It is free to use and share, and it never uses the internet.</source>
        <translation>இதை இலவசமாகப் பயன்படுத்தலாம், பகிரலாம். இது இணையத்தைப் பயன்படுத்துவதே இல்லை.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>நன்றி</translation>
    </message>
    <message>
        <source>The classic rules are those published by Kreedaa Kaushalya, Mysore, and the Beads rules are those published for BEAD. Amdavad and Kundalini’s Coil follow their published rules too. The pictures, sounds and words were made for this program.</source>
        <translation>மரபு விதிகள் மைசூரின் கிரீடா கௌசல்யா வெளியிட்டவை. மணிகள் விதிகள் BEAD-க்காக வெளியிடப்பட்டவை. அம்தாவாத், குண்டலினிச் சுருள் ஆகியவையும் வெளியான விதிகளையே பின்பற்றுகின்றன. படங்களும் ஒலிகளும் சொற்களும் இந்த நிரலுக்காக உருவாக்கப்பட்டவை.</translation>
    </message>
    <message>
        <source>It is built with Qt %1, under the GNU Lesser General Public License, version 3; CLI11, under the three-clause BSD licence; and Boost, under the Boost Software License. On Windows it plays sound with miniaudio, under the MIT No Attribution licence. It uses the Noto fonts, under the SIL Open Font License.</source>
        <translation>இது Qt %1 (குனூ லெஸ்ஸர் பொது மக்கள் உரிமம், பதிப்பு 3), CLI11 (மூன்று பிரிவு BSD உரிமம்), Boost (Boost மென்பொருள் உரிமம்) ஆகியவற்றால் உருவானது. Windows-இல் ஒலிக்கு miniaudio (பெயர் குறிப்பிடத் தேவையில்லாத MIT உரிமம்) பயன்படுகிறது. Noto எழுத்துருக்கள் (SIL திறந்த எழுத்துரு உரிமம்) பயன்படுகின்றன.</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>மொழிபெயர்ப்புகள்</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>மொழிபெயர்ப்புகளை ஒரு கணினி மாதிரி செய்தது. அந்தந்த மொழியைத் தாய்மொழியாகக் கொண்ட எவரும் சரிபார்க்கவில்லை.</translation>
    </message>
    <message>
        <source>To correct one, open your language’s file from the program’s “translations” folder in the free program Qt Linguist. Change the words, choose File and then Release As, and save the result in %1. Then start Vimanam again.</source>
        <translation>திருத்த, நிரலின் “translations” கோப்புறையில் உள்ள உங்கள் மொழிக் கோப்பை Qt Linguist என்ற இலவச நிரலில் திறங்கள். சொற்களை மாற்றி, File, பிறகு Release As என்பதைத் தேர்ந்து, இங்கே சேமியுங்கள்: %1. பிறகு விமானத்தை மீண்டும் தொடங்குங்கள்.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>உரிமம்</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>%1 wins the game, and %2 does not.</source>
        <translation>%1 வெற்றியைத் தரும்; %2 தராது.</translation>
    </message>
    <message>
        <source>%1 opens the gate.</source>
        <translation>%1 வாசலைத் திறக்கும்.</translation>
    </message>
    <message>
        <source>%1 sets the other side back further than %2 does.</source>
        <translation>%2 எதிரியைப் பின்தள்ளுவதைவிட %1 அதிகம் பின்தள்ளும்.</translation>
    </message>
    <message>
        <source>%1 brings a new %5 in, and %2 does not.</source>
        <translation>%1 புதிய %5 ஒன்றை இறக்கும்; %2 இறக்காது.</translation>
    </message>
    <message>
        <source>%1 risks less, since %2 leaves a %5 in danger that has come further.</source>
        <translation>%1 ஆபத்து குறைந்தது; ஏனெனில் %2 அதிக தூரம் வந்த %5 ஒன்றை ஆபத்தில் விடுகிறது.</translation>
    </message>
    <message>
        <source>%1 keeps more moves open: %3 of next throws would be lost, not %4.</source>
        <translation>%1 அதிக நகர்வுகளுக்கு இடம் தரும்: அடுத்த உருட்டல்களில் %4 அல்ல, %3 மட்டுமே வீணாகும்.</translation>
    </message>
    <message>
        <source>%1 stays behind an opponent, to hunt it, but %2 gives up a target.</source>
        <translation>%1 எதிரியைத் துரத்த அதன் பின்னால் நிற்கிறது; %2 ஓர் இலக்கைக் கைவிடுகிறது.</translation>
    </message>
    <message>
        <source>%1 holds the front %5 back, but %2 runs it towards a shut gate.</source>
        <translation>%1 ஆடினால் முன்னால் உள்ள %5 காத்திருக்கும்; %2 அதை மூடிய வாசலை நோக்கி ஓட்டுகிறது.</translation>
    </message>
    <message>
        <source>%1 takes a %5 to the finish, and %2 does not.</source>
        <translation>%1 ஆடினால் ஒரு %5 பந்தயத்தை முடிக்கும்; %2 ஆடினால் முடிக்காது.</translation>
    </message>
    <message>
        <source>%1 gains more squares than %2 does.</source>
        <translation>%2 தருவதைவிட %1 அதிகக் கட்டங்கள் முன்னேற்றம் தரும்.</translation>
    </message>
    <message>
        <source>%1 keeps more pieces to choose from, since %2 takes a %5 out of play.</source>
        <translation>%1 ஆடினால் தேர்வுக்கு அதிகக் காய்கள் இருக்கும்; ஏனெனில் %2 ஆடினால் ஒரு %5 ஆட்டத்திலிருந்து வெளியேறும்.</translation>
    </message>
    <message>
        <source>%1 leaves fewer pieces out in the open than %2 does.</source>
        <translation>%2 விடுவதைவிடக் குறைவான காய்களையே %1 பாதுகாப்பின்றி விடுகிறது.</translation>
    </message>
    <message>
        <source>There is no simple reason. The computer sees it by looking ahead.</source>
        <translation>எளிய காரணம் இல்லை. அடுத்து நடப்பதைக் கணித்துக் கணினி இதைக் கண்டறிகிறது.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>நகர்வு %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>நகர்வு %1</translation>
    </message>
    <message>
        <source>This is the only move.</source>
        <translation>இந்த ஒரு நகர்வுதான் உள்ளது.</translation>
    </message>
    <message>
        <source>Moves %1 and %2 are too close to matter.</source>
        <translation>நகர்வுகள் %1, %2 இரண்டுக்கும் பெரிய வேறுபாடு இல்லை.</translation>
    </message>
    <message>
        <source>Move %1 is best. Its chance to win is %3.</source>
        <translation>நகர்வு %1 சிறந்தது. அதன் வெற்றி வாய்ப்பு %3.</translation>
    </message>
    <message>
        <source>Move %1 is better than move %2.</source>
        <translation>நகர்வு %2-ஐவிட நகர்வு %1 நல்லது.</translation>
    </message>
    <message>
        <source>Your chance to win is now %1. Another move would make it %2.</source>
        <translation>இப்போது உங்கள் வெற்றி வாய்ப்பு %1. வேறொரு நகர்வில் அது %2 ஆகும்.</translation>
    </message>
    <message>
        <source>That move</source>
        <translation>அந்த நகர்வு</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>உங்கள் நகர்வு</translation>
    </message>
</context>
<context>
    <name>AmdavadRulesWords</name>
    <message>
        <source>The race</source>
        <translation>பந்தயம்</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, with four tokens each.</source>
        <translation>
            <numerusform>ஆளுக்கு நான்கு காய்களுடன் %n பேர் போட்டியிடுவார்கள்.</numerusform>
            <numerusform>ஆளுக்கு நான்கு காய்களுடன் %n பேர் போட்டியிடுவார்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens go round the outer ring, then round the inner ring the other way, and into the middle.</source>
        <translation>காய்கள் வெளி வளையத்தைச் சுற்றி, பிறகு உள் வளையத்தை எதிர்த் திசையில் சுற்றி, நடுவை அடையும்.</translation>
    </message>
    <message>
        <source>The first player with all four tokens in the middle wins.</source>
        <translation>நான்கு காய்களையும் முதலில் நடுவில் சேர்ப்பவர் வெல்வார்.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>உருட்டுதல்</translation>
    </message>
    <message>
        <source>Throw four shells and count the mouths that are up. None up counts 8.</source>
        <translation>நான்கு சோழிகளை உருட்டி, மல்லாந்தவற்றை (வாய் மேலே இருப்பவை) எண்ணுங்கள். எதுவும் மல்லாக்காவிட்டால் 8.</translation>
    </message>
    <message>
        <source>A 4 or an 8 earns another throw, even if you could not use it.</source>
        <translation>4 அல்லது 8 விழுந்தால், அதை ஆட முடியாவிட்டாலும் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row is lost, and ends your turn.</source>
        <translation>தொடர்ந்து மூன்றாவது தடவை 4 அல்லது 8 விழுந்தால் அது செல்லாது; உங்கள் முறையும் முடியும்.</translation>
    </message>
    <message>
        <source>Your earlier moves stand, and any other throw starts the count again.</source>
        <translation>முந்தைய நகர்வுகள் செல்லும். வேறு எண் விழுந்தால் இந்தக் கணக்கு புதிதாகத் தொடங்கும்.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>நகர்த்துதல்</translation>
    </message>
    <message>
        <source>Your tokens start on the square in your colour, and move on any throw.</source>
        <translation>உங்கள் காய்கள் உங்கள் நிறக் கட்டத்தில் தொடங்கும்; எந்த எண் விழுந்தாலும் நகரும்.</translation>
    </message>
    <message>
        <source>One token moves the whole throw. It may jump over any token, and share a square with your own.</source>
        <translation>விழுந்த எண் முழுவதையும் ஒரே காய் நகர வேண்டும். அது எந்தக் காயையும் தாண்டலாம்; உங்கள் காய்களுடன் ஒரே கட்டத்தில் நிற்கலாம்.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>நகர்த்த முடிந்தால் நகர்த்தியே ஆக வேண்டும். முடியாவிட்டால் நகர்த்தாமல் விட வேண்டும்.</translation>
    </message>
    <message>
        <source>Killing</source>
        <translation>வெட்டுதல்</translation>
    </message>
    <message>
        <source>Land on another player’s lone token to kill it. It goes back to its start, and you throw again.</source>
        <translation>தனியாக நிற்கும் எதிரிக் காயின் கட்டத்தில் போய் நின்றால் அது வெட்டுப்படும். அது தன் தொடக்கத்துக்குத் திரும்பும்; நீங்கள் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>Two or more tokens of one side on a square cannot be killed.</source>
        <translation>ஒரு தரப்பின் இரண்டு அல்லது அதிகக் காய்கள் ஒரே கட்டத்தில் இருந்தால் அவற்றை வெட்ட முடியாது.</translation>
    </message>
    <message>
        <source>Other tokens may land beside them.</source>
        <translation>மற்ற காய்கள் அதே கட்டத்தில் வந்து நிற்கலாம்.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe, and so is the whole inner ring.</source>
        <translation>பூ உள்ள கட்டங்கள் பாதுகாப்பான மலைகள். உள் வளையம் முழுவதும் பாதுகாப்பானதே.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe. Only the gate protects the inner ring.</source>
        <translation>பூ உள்ள கட்டங்கள் பாதுகாப்பான மலைகள். உள் வளையத்தை வாசல் மட்டுமே காக்கிறது.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>வாசல்</translation>
    </message>
    <message>
        <source>Your tokens cannot enter the inner ring until a kill opens your gate.</source>
        <translation>நீங்கள் ஒரு காயை வெட்டி உங்கள் வாசல் திறக்கும் வரை, உங்கள் காய்கள் உள் வளையத்தில் நுழைய முடியாது.</translation>
    </message>
    <message>
        <source>If a kill leaves all four of your tokens on your start, your gate shuts again.</source>
        <translation>வெட்டுப்பட்டதால் உங்கள் நான்கு காய்களும் தொடக்கத்தில் இருக்க நேர்ந்தால், உங்கள் வாசல் மீண்டும் மூடும்.</translation>
    </message>
    <message>
        <source>At a shut gate, a token waits.</source>
        <translation>வாசல் மூடியிருந்தால் காய் காத்திருக்கும்.</translation>
    </message>
    <message>
        <source>If every gate is shut and the sides have passed each other, every gate opens.</source>
        <translation>எல்லா வாசல்களும் மூடியிருக்க, தரப்புகள் ஒன்றையொன்று கடந்துவிட்டால், எல்லா வாசல்களும் திறக்கும்.</translation>
    </message>
    <message>
        <source>At a shut gate, a token goes round again.</source>
        <translation>வாசல் மூடியிருந்தால் காய் மீண்டும் சுற்றும்.</translation>
    </message>
    <message>
        <source>Reaching the middle</source>
        <translation>நடுவை அடைதல்</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>காய் நடுவை அடையச் சரியான எண் விழ வேண்டும்.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n கட்டம் நகர்த்துங்கள்.</numerusform>
            <numerusform>%n கட்டம் நகர்த்துங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>The published rules give no board. Ours is reconstructed from Chowka Bhara, of which Amdavad is the Gujarati form.</source>
        <translation>வெளியான விதிகளில் பலகை இல்லை. நம் பலகை சௌகா பாராவை வைத்து அமைக்கப்பட்டது. அதன் குஜராத்தி வடிவமே அம்தாவாத்.</translation>
    </message>
</context>
<context>
    <name>AmdavadWords</name>
    <message>
        <source>Amdavad</source>
        <translation>அம்தாவாத்</translation>
    </message>
    <message>
        <source>Two to four players race to the middle square.</source>
        <translation>இரண்டு முதல் நான்கு பேர் நடுக் கட்டத்தை நோக்கி ஓடும் பந்தயம்.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>எத்தனை பேர்</translation>
    </message>
    <message>
        <source>At a shut gate, a token</source>
        <translation>மூடிய வாசலில் காய்</translation>
    </message>
    <message>
        <source>Goes round again</source>
        <translation>மீண்டும் சுற்றும்</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>காத்திருக்கும்</translation>
    </message>
    <message>
        <source>The inner ring is</source>
        <translation>உள் வளையத்தில்</translation>
    </message>
    <message>
        <source>Open to kills</source>
        <translation>வெட்டலாம்</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>வெட்ட முடியாது</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100-இல் சோழி மல்லாக்கும் தடவைகள்</translation>
    </message>
    <message>
        <source>token</source>
        <translation>காய்</translation>
    </message>
    <message>
        <source>Kill and throw again</source>
        <translation>வெட்டி, மீண்டும் உருட்டு</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>வெட்டு</translation>
    </message>
    <message>
        <source>Reach the middle</source>
        <translation>நடுவை அடை</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>நடுவுக்கு</translation>
    </message>
    <message>
        <source>Reaches the middle.</source>
        <translation>நடுவை அடைகிறது.</translation>
    </message>
    <message>
        <source>Go round again</source>
        <translation>மீண்டும் சுற்று</translation>
    </message>
    <message>
        <source>Go round</source>
        <translation>சுற்று</translation>
    </message>
    <message>
        <source>Goes round again.</source>
        <translation>மீண்டும் சுற்றுகிறது.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>வாசலில் நுழை</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>வாசல்</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>வாசலில் நுழைகிறது.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>மலைக்குச் செல்</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>மலையேறு</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>மலை ஏறுகிறது.</translation>
    </message>
    <message>
        <source>Make a safe pair</source>
        <translation>பாதுகாப்பாக ஜோடி சேர்</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>ஜோடி</translation>
    </message>
    <message>
        <source>Makes a safe pair.</source>
        <translation>பாதுகாப்பாக ஜோடி சேர்கிறது.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>மலையை விட்டு நகர்</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>கிளம்பு</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>முன்னேறுகிறது.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>முன்னேறு</translation>
    </message>
    <message>
        <source>That token has finished its race.</source>
        <translation>அந்தக் காய் பந்தயத்தை முடித்துவிட்டது.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>வாசல் மூடியுள்ளது.</translation>
    </message>
    <message>
        <source>The gate is shut. Kill a token to open it.</source>
        <translation>வாசல் மூடியுள்ளது. திறக்க ஒரு காயை வெட்டுங்கள்.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>விழுந்த எண் மிகப் பெரியது.</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>காய் நடுவை அடையச் சரியான எண் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>It is the third 4 or 8.</source>
        <translation>இது மூன்றாவது 4 அல்லது 8.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row ends the turn.</source>
        <translation>தொடர்ந்து மூன்றாவது தடவை 4 அல்லது 8 விழுந்தால் முறை முடியும்.</translation>
    </message>
    <message>
        <source>This throw does not take the token to that square.</source>
        <translation>இந்த எண்ணுக்குக் காய் அந்தக் கட்டத்தை அடையாது.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>%1 தரப்பின் வாசல் திறந்துவிட்டது.</translation>
    </message>
    <message>
        <source>%1 is all back at the start, so that gate shuts again.</source>
        <translation>%1 தரப்பின் எல்லாக் காய்களும் தொடக்கத்துக்கு வந்ததால், அதன் வாசல் மீண்டும் மூடுகிறது.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no kill, so every gate opens.</source>
        <translation>வெட்டு இல்லாமலே தரப்புகள் ஒன்றையொன்று கடந்ததால், எல்லா வாசல்களும் திறக்கின்றன.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 விழுந்தால் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>A kill earns another throw.</source>
        <translation>வெட்டினால் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message numerus="yes">
        <source>Kills %n token(s) of %1!</source>
        <translation>
            <numerusform>%1 தரப்பின் %n காயை வெட்டுகிறது!</numerusform>
            <numerusform>%1 தரப்பின் %n காய்களை வெட்டுகிறது!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a token %n square(s).</source>
        <translation>
            <numerusform>%1, ஒரு காயை %n கட்டம் நகர்த்துங்கள்.</numerusform>
            <numerusform>%1, ஒரு காயை %n கட்டம் நகர்த்துங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a token on the board, or a button below.</source>
        <translation>பலகையில் ஒரு காயையோ கீழே ஒரு பொத்தானையோ தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>That token belongs to %1.</source>
        <translation>அது %1 தரப்பின் காய்.</translation>
    </message>
    <message>
        <source>%1 can never kill a token now, and so cannot win.</source>
        <translation>%1 இனி எந்தக் காயையும் வெட்ட முடியாது; எனவே வெல்ல முடியாது.</translation>
    </message>
    <message>
        <source>Careful! A third 4 or 8 in a row ends the turn.</source>
        <translation>கவனம்! தொடர்ந்து மூன்றாவது தடவை 4 அல்லது 8 விழுந்தால் முறை முடியும்.</translation>
    </message>
    <message>
        <source>%1 kills a token, and %2 does not.</source>
        <translation>%1 ஒரு காயை வெட்டும்; %2 வெட்டாது.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a kill is %3, not %4.</source>
        <translation>%1 அதிகப் பாதுகாப்பானது: வெட்டுப்படும் ஆபத்து %4 அல்ல, %3 தான்.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would kill a token, not %4.</source>
        <translation>%1 அதிகம் அச்சுறுத்தும்: அடுத்த உருட்டல்களில் %4 அல்ல, %3 ஒரு காயை வெட்டும்.</translation>
    </message>
    <message>
        <source>Tokens in the middle</source>
        <translation>நடுவில் சேர்ந்தவை</translation>
    </message>
    <message>
        <source>Tokens killed</source>
        <translation>வெட்டிய காய்கள்</translation>
    </message>
</context>
<context>
    <name>CardBox</name>
    <message numerus="yes">
        <source>There is room for %n card(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>உங்கள் சொந்த அட்டைகள் %n வரைதான் இடம் உண்டு. முதலில் ஒன்றை நீக்குங்கள்.</numerusform>
            <numerusform>உங்கள் சொந்த அட்டைகள் %n வரைதான் இடம் உண்டு. முதலில் ஒன்றை நீக்குங்கள்.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardDialogForm</name>
    <message>
        <source>Your card</source>
        <translation>உங்கள் அட்டை</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>கேள்வி</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>விடை</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>வகை</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>நொடிகள்</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
</context>
<context>
    <name>CardsDialogForm</name>
    <message>
        <source>The cards</source>
        <translation>அட்டைகள்</translation>
    </message>
    <message>
        <source>Only ticked cards are dealt. Click a card to read it, with its answer.</source>
        <translation>டிக் செய்த அட்டைகள் மட்டுமே வரும். அட்டையை விடையுடன் படிக்க அதைச் சொடுக்குங்கள்.</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>எழுது…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>மாற்று…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>நீக்கு…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>திற…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>சேமி…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>முடிந்தது</translation>
    </message>
</context>
<context>
    <name>ChallengeDialogForm</name>
    <message>
        <source>The time left</source>
        <translation>மீதி நேரம்</translation>
    </message>
    <message>
        <source>Wrong throw</source>
        <translation>தவறான எண்</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>வேறு அட்டை</translation>
    </message>
    <message>
        <source>No more cards</source>
        <translation>அட்டை போதும்</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>விடை காட்டு</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>தோல்வி</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>முடிந்தது</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Mouth up</source>
        <translation>மல்லாந்து</translation>
    </message>
    <message>
        <source>Mouth down</source>
        <translation>கவிழ்ந்து</translation>
    </message>
    <message>
        <source>Last throw</source>
        <translation>கடைசி உருட்டல்</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Fair shells</source>
        <translation>சீரான சோழிகள்</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln real throw(s)</source>
        <translation>
            <numerusform>%1: %Ln நிஜ உருட்டல்</numerusform>
            <numerusform>%1: %Ln நிஜ உருட்டல்கள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand(s) up</source>
        <translation>
            <numerusform>%Ln கை</numerusform>
            <numerusform>%Ln கைகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>நம் வகுப்பு</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 வகுப்புகள்</translation>
    </message>
    <message numerus="yes">
        <source>The computer: %Ln pretend throw(s)</source>
        <translation>
            <numerusform>கணினி: %Ln கற்பனை உருட்டல்</numerusform>
            <numerusform>கணினி: %Ln கற்பனை உருட்டல்கள்</numerusform>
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
        <translation>இந்த வகுப்பு</translation>
    </message>
    <message>
        <source>Everything is saved as you type. Starting the next class keeps this one.</source>
        <translation>தட்டச்சு செய்யும்போதே எல்லாம் சேமிக்கப்படும். அடுத்த வகுப்பைத் தொடங்கினாலும் இது இருக்கும்.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>For example, Class 7B</source>
        <translation>எ.கா. வகுப்பு 7ஆ</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>இணைகள்</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>மாணவர்கள்</translation>
    </message>
    <message>
        <source>Type or paste their names, with commas between.</source>
        <translation>பெயர்களை இடையே காற்புள்ளியுடன் எழுதுங்கள் அல்லது ஒட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>சோழிகள்</translation>
    </message>
    <message>
        <source>Throws for each group</source>
        <translation>குழுவுக்கு உருட்டல்கள்</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>பிற வகுப்புகள்</translation>
    </message>
    <message>
        <source>Open that class</source>
        <translation>வகுப்பைத் திற</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>நீக்கு…</translation>
    </message>
    <message>
        <source>Start the next class</source>
        <translation>அடுத்த வகுப்பு</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>முடிந்தது</translation>
    </message>
</context>
<context>
    <name>ClassroomPageForm</name>
    <message>
        <source>Classroom</source>
        <translation>வகுப்பறை</translation>
    </message>
    <message>
        <source>Our game</source>
        <translation>நம் ஆட்டம்</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>நிலைகள்</translation>
    </message>
    <message>
        <source>Cards…</source>
        <translation>அட்டைகள்…</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>முகப்பு</translation>
    </message>
</context>
<context>
    <name>CoilRulesWords</name>
    <message>
        <source>The race</source>
        <translation>பந்தயம்</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, each with six animals and a lion.</source>
        <translation>
            <numerusform>ஆளுக்கு ஆறு விலங்குகளுடனும் ஒரு சிங்கத்துடனும் %n பேர் போட்டியிடுவார்கள்.</numerusform>
            <numerusform>ஆளுக்கு ஆறு விலங்குகளுடனும் ஒரு சிங்கத்துடனும் %n பேர் போட்டியிடுவார்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An animal goes in along the serpent’s %n square(s) to the head, and then back out.</source>
        <translation>
            <numerusform>ஒரு விலங்கு பாம்பின் %n கட்டங்கள் வழியே தலை வரை சென்று, திரும்பி வெளியே வரும்.</numerusform>
            <numerusform>ஒரு விலங்கு பாம்பின் %n கட்டங்கள் வழியே தலை வரை சென்று, திரும்பி வெளியே வரும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player with most points when the sun sets wins.</source>
        <translation>சூரியன் மறையும்போது அதிகப் புள்ளிகள் உள்ளவர் வெல்வார்.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>உருட்டுதல்</translation>
    </message>
    <message numerus="yes">
        <source>Throw %n pyramid(s) and count the white tips that point up.</source>
        <translation>
            <numerusform>%n பிரமிடுகளை உருட்டி, மேல்நோக்கிய வெள்ளை முனைகளை எண்ணுங்கள்.</numerusform>
            <numerusform>%n பிரமிடுகளை உருட்டி, மேல்நோக்கிய வெள்ளை முனைகளை எண்ணுங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first player always starts, and nothing earns another throw.</source>
        <translation>எப்போதும் முதல் ஆட்டக்காரரே தொடங்குவார். எதற்கும் கூடுதல் உருட்டல் கிடையாது.</translation>
    </message>
    <message>
        <source>Moving an animal</source>
        <translation>விலங்கை நகர்த்துதல்</translation>
    </message>
    <message>
        <source>On 1 or more, one animal moves the whole throw. It may jump over any piece.</source>
        <translation>1 அல்லது அதற்கு மேல் விழுந்தால், அந்த எண் முழுவதையும் ஒரே விலங்கு நகரும். அது எந்தக் காயையும் தாண்டலாம்.</translation>
    </message>
    <message>
        <source>It needs an exact throw to land on the head, and another to get out.</source>
        <translation>தலையை அடையச் சரியான எண் விழ வேண்டும்; வெளியேறவும் அப்படியே.</translation>
    </message>
    <message>
        <source>It may join your animals or the sun, but no other piece. The head has room for one piece of each player, lions included.</source>
        <translation>அது உங்கள் விலங்குகளுடனோ சூரியனுடனோ சேரலாம்; வேறு எந்தக் காயுடனும் சேர முடியாது. தலையில், சிங்கம் உட்பட, ஆளுக்கு ஒரு காய்க்கே இடம் உண்டு.</translation>
    </message>
    <message>
        <source>If an animal can move, it must. If none can, you pass.</source>
        <translation>ஒரு விலங்கு நகர முடிந்தால் நகர்ந்தே ஆக வேண்டும். எதுவும் நகர முடியாவிட்டால் முறையை விட வேண்டும்.</translation>
    </message>
    <message>
        <source>The lion</source>
        <translation>சிங்கம்</translation>
    </message>
    <message>
        <source>Your lion starts on the head. On 0 you may move it 1 to 6 squares either way, or pass.</source>
        <translation>உங்கள் சிங்கம் தலையில் தொடங்கும். 0 விழுந்தால் அதை எந்தத் திசையிலும் 1 முதல் 6 கட்டம் நகர்த்தலாம், அல்லது முறையை விடலாம்.</translation>
    </message>
    <message>
        <source>It takes another player’s lone animal by landing on it, but never on the head.</source>
        <translation>தனியாக நிற்கும் எதிரி விலங்கின் கட்டத்தில் போய் நின்று அதைப் பிடிக்கும்; ஆனால் தலையில் பிடிக்காது.</translation>
    </message>
    <message>
        <source>It may not land on the sun, a lion, your own animals or a herd of two or more.</source>
        <translation>சூரியன், சிங்கம், உங்கள் விலங்குகள், இரண்டு அல்லது அதிக விலங்குகளின் மந்தை ஆகியவை உள்ள கட்டத்தில் அது போய் நிற்க முடியாது.</translation>
    </message>
    <message>
        <source>It may go back to the head if no lion, no sun and none of your animals is there.</source>
        <translation>தலையில் சிங்கமோ சூரியனோ உங்கள் விலங்கோ இல்லாவிட்டால் அது அங்கே திரும்பலாம்.</translation>
    </message>
    <message>
        <source>While the sun stands on a lion, another player’s animal can take that lion.</source>
        <translation>ஒரு சிங்கத்தின் மேல் சூரியன் நிற்கும்போது, எதிரியின் விலங்கு அந்தச் சிங்கத்தைப் பிடிக்கலாம்.</translation>
    </message>
    <message>
        <source>On the head, it takes every other player’s lion at once.</source>
        <translation>தலையில் என்றால், அங்குள்ள எல்லா எதிரிச் சிங்கங்களையும் அது ஒருசேரப் பிடிக்கும்.</translation>
    </message>
    <message>
        <source>The sun moves one step after every second round.</source>
        <translation>இரண்டு சுற்றுக்கு ஒரு தடவை சூரியன் ஒரு படி நகரும்.</translation>
    </message>
    <message>
        <source>The sun moves one step after every round.</source>
        <translation>ஒவ்வொரு சுற்றுக்குப் பிறகும் சூரியன் ஒரு படி நகரும்.</translation>
    </message>
    <message>
        <source>The sun moves one step after every turn.</source>
        <translation>ஒவ்வொருவர் முறைக்குப் பிறகும் சூரியன் ஒரு படி நகரும்.</translation>
    </message>
    <message>
        <source>The sun and the score</source>
        <translation>சூரியனும் புள்ளிகளும்</translation>
    </message>
    <message>
        <source>It walks to the head and back. When it leaves the serpent, the game ends.</source>
        <translation>அது தலை வரை சென்று திரும்பும். அது பாம்பை விட்டு வெளியேறியதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Score 1 for each animal out, 1 for each animal you took and 3 for each lion you took. Lose 1 for each animal still at home, so everyone starts on −6.</source>
        <translation>வெளியேறிய விலங்குக்குத் தலா 1, நீங்கள் பிடித்த விலங்குக்குத் தலா 1, பிடித்த சிங்கத்துக்குத் தலா 3 புள்ளிகள். வீட்டிலேயே உள்ள விலங்குக்குத் தலா 1 குறையும்; எனவே எல்லோரும் −6-இல் தொடங்குவார்கள்.</translation>
    </message>
    <message>
        <source>Players with equal points share the win.</source>
        <translation>சம புள்ளிகள் பெற்றவர்கள் வெற்றியைப் பகிர்வார்கள்.</translation>
    </message>
    <message>
        <source>Move your lion, or pass.</source>
        <translation>சிங்கத்தை நகர்த்துங்கள், அல்லது முறையை விடுங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>Move an animal %n square(s).</source>
        <translation>
            <numerusform>ஒரு விலங்கை %n கட்டம் நகர்த்துங்கள்.</numerusform>
            <numerusform>ஒரு விலங்கை %n கட்டம் நகர்த்துங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was invented in 2019 for a fictional world, on the board of the ancient Egyptian game Mehen. Its author gives the serpent 60 to 100 squares. Shorter serpents are our own idea.</source>
        <translation>இந்த ஆட்டம் 2019-இல் ஒரு கற்பனை உலகுக்காக, பண்டைய எகிப்தின் மெஹென் ஆட்டப் பலகையில் உருவாக்கப்பட்டது. உருவாக்கியவர் பாம்புக்கு 60 முதல் 100 கட்டங்கள் தருகிறார். குட்டைப் பாம்புகள் எங்கள் யோசனை.</translation>
    </message>
    <message>
        <source>Move the lion</source>
        <translation>சிங்கத்தை நகர்த்து</translation>
    </message>
</context>
<context>
    <name>CoilWords</name>
    <message>
        <source>Kundalini’s Coil</source>
        <translation>குண்டலினிச் சுருள்</translation>
    </message>
    <message>
        <source>Coil Race</source>
        <translation>சுருள் பந்தயம்</translation>
    </message>
    <message>
        <source>Race animals to the head and back. Start here.</source>
        <translation>விலங்குகள் தலை வரை ஓடித் திரும்பும். இதில் தொடங்குங்கள்.</translation>
    </message>
    <message>
        <source>Short Coil</source>
        <translation>குட்டைச் சுருள்</translation>
    </message>
    <message>
        <source>A lion hunt. Few animals have time to get out.</source>
        <translation>சிங்க வேட்டை. சில விலங்குகளே வெளியேற நேரம் இருக்கும்.</translation>
    </message>
    <message>
        <source>Long Coil</source>
        <translation>நீளச் சுருள்</translation>
    </message>
    <message>
        <source>A long serpent and a fast sun, as it was invented.</source>
        <translation>மூல வடிவம்: நீண்ட பாம்பு, வேகமான சூரியன்.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>எத்தனை பேர்</translation>
    </message>
    <message>
        <source>Squares on the serpent (up to 50 with a slow sun)</source>
        <translation>பாம்பின் கட்டங்கள் (மெதுவான சூரியனுக்கு 50 வரை)</translation>
    </message>
    <message>
        <source>Pyramid dice</source>
        <translation>பிரமிடுப் பகடைகள்</translation>
    </message>
    <message>
        <source>The sun moves</source>
        <translation>சூரியன் நகர்வது</translation>
    </message>
    <message>
        <source>After every turn</source>
        <translation>ஒவ்வொரு முறைக்கும்</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>ஒவ்வொரு சுற்றுக்கும்</translation>
    </message>
    <message>
        <source>Slowly, every second round</source>
        <translation>மெதுவாக, இரு சுற்றுக்கு ஒன்று</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>சிங்கம்</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>நீர்யானை</translation>
    </message>
    <message>
        <source>boar</source>
        <translation>பன்றி</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>குதிரை</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>நாய்</translation>
    </message>
    <message>
        <source>turkey</source>
        <translation>வான்கோழி</translation>
    </message>
    <message>
        <source>rat</source>
        <translation>எலி</translation>
    </message>
    <message>
        <source>Leave the lion where it is</source>
        <translation>சிங்கம் அங்கேயே இருக்கட்டும்</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>விட்டுவிடு</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>முறையை விடுகிறது.</translation>
    </message>
    <message>
        <source>Take with the %2 on square %3</source>
        <translation>கட்டம் %3-இல் %2 பிடிக்கட்டும்</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>பிடி</translation>
    </message>
    <message>
        <source>The %2 takes its prey!</source>
        <translation>%2 இரையைப் பிடிக்கிறது!</translation>
    </message>
    <message>
        <source>Bring the %2 out for a point</source>
        <translation>%2 வெளியேறினால் ஒரு புள்ளி</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>வெளியே</translation>
    </message>
    <message>
        <source>The %2 is out.</source>
        <translation>%2 வெளியேறியது.</translation>
    </message>
    <message>
        <source>Start the %2 on square %3</source>
        <translation>%2 கட்டம் %3-இல் தொடங்கட்டும்</translation>
    </message>
    <message>
        <source>The %2 starts.</source>
        <translation>%2 புறப்படுகிறது.</translation>
    </message>
    <message>
        <source>Move the %2 to the head</source>
        <translation>%2 தலைக்குச் செல்லட்டும்</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>தலை</translation>
    </message>
    <message>
        <source>The %2 reaches the head.</source>
        <translation>%2 தலையை அடைகிறது.</translation>
    </message>
    <message>
        <source>Move the %2 back to square %3</source>
        <translation>%2 கட்டம் %3-க்குத் திரும்பட்டும்</translation>
    </message>
    <message>
        <source>To %3</source>
        <translation>%3-க்கு</translation>
    </message>
    <message>
        <source>The %2 prowls to %3.</source>
        <translation>%2 பதுங்கி %3-க்குச் செல்கிறது.</translation>
    </message>
    <message>
        <source>The %2 comes back to %3.</source>
        <translation>%2 திரும்பி %3-க்கு வருகிறது.</translation>
    </message>
    <message>
        <source>Join the %2 to a safe herd</source>
        <translation>%2 பாதுகாப்பாக மந்தையில் சேரட்டும்</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>மந்தை</translation>
    </message>
    <message>
        <source>The %2 joins a herd.</source>
        <translation>%2 மந்தையில் சேர்கிறது.</translation>
    </message>
    <message>
        <source>Move the %2 on to square %3</source>
        <translation>%2 கட்டம் %3-க்குச் செல்லட்டும்</translation>
    </message>
    <message>
        <source>The %2 goes on to %3.</source>
        <translation>%2 முன்னேறி %3-க்குச் செல்கிறது.</translation>
    </message>
    <message>
        <source>That animal is already out.</source>
        <translation>அந்த விலங்கு ஏற்கெனவே வெளியேறிவிட்டது.</translation>
    </message>
    <message>
        <source>The lion is gone.</source>
        <translation>சிங்கம் இல்லை.</translation>
    </message>
    <message>
        <source>The %2 has been taken.</source>
        <translation>%2 பிடிபட்டுவிட்டது.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>விழுந்த எண் மிகப் பெரியது.</translation>
    </message>
    <message>
        <source>An animal needs an exact throw to get out.</source>
        <translation>விலங்கு வெளியேறச் சரியான எண் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head.</source>
        <translation>விலங்கு சரியாகத் தலையில் போய் நிற்க வேண்டும்.</translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation>வழி அடைபட்டுள்ளது.</translation>
    </message>
    <message>
        <source>A piece of the same side is in the way.</source>
        <translation>அதே தரப்பின் காய் தடுக்கிறது.</translation>
    </message>
    <message>
        <source>Another player’s piece is in the way.</source>
        <translation>எதிரியின் காய் தடுக்கிறது.</translation>
    </message>
    <message>
        <source>This throw does not take the %2 to that square.</source>
        <translation>இந்த எண்ணுக்கு %2 அந்தக் கட்டத்தை அடையாது.</translation>
    </message>
    <message>
        <source>The lion moves only when you throw 0.</source>
        <translation>0 விழுந்தால் மட்டுமே சிங்கம் நகரும்.</translation>
    </message>
    <message>
        <source>Only the lion can move when you throw 0.</source>
        <translation>0 விழுந்தால் சிங்கம் மட்டுமே நகரலாம்.</translation>
    </message>
    <message>
        <source>The lion may not land on the sun.</source>
        <translation>சூரியன் உள்ள கட்டத்தில் சிங்கம் போய் நிற்க முடியாது.</translation>
    </message>
    <message>
        <source>Two or more animals together are safe from a lion.</source>
        <translation>இரண்டு அல்லது அதிக விலங்குகள் சேர்ந்திருந்தால் சிங்கம் பிடிக்க முடியாது.</translation>
    </message>
    <message>
        <source>The lion is stuck.</source>
        <translation>சிங்கம் நகர முடியாது.</translation>
    </message>
    <message>
        <source>The lion has nowhere to go.</source>
        <translation>சிங்கம் செல்ல இடமில்லை.</translation>
    </message>
    <message>
        <source>%1 has lost the %2.</source>
        <translation>%1 தரப்பின் %2 பிடிபட்டுவிட்டது.</translation>
    </message>
    <message>
        <source>%1, move your lion, or pass.</source>
        <translation>%1, சிங்கத்தை நகர்த்துங்கள், அல்லது முறையை விடுங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>%1, move an animal %n square(s).</source>
        <translation>
            <numerusform>%1, ஒரு விலங்கை %n கட்டம் நகர்த்துங்கள்.</numerusform>
            <numerusform>%1, ஒரு விலங்கை %n கட்டம் நகர்த்துங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a piece or a square on the board, or a button below.</source>
        <translation>பலகையில் ஒரு காயையோ கட்டத்தையோ, கீழே ஒரு பொத்தானையோ தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>That %2 belongs to %1.</source>
        <translation>அது %1 தரப்பின் %2.</translation>
    </message>
    <message>
        <source>The sun is on the lion of %1, so an animal can take it.</source>
        <translation>%1 தரப்பின் சிங்கத்தின் மேல் சூரியன் உள்ளது; ஒரு விலங்கு அதைப் பிடிக்கலாம்.</translation>
    </message>
    <message>
        <source>%1 takes a piece, and %2 does not.</source>
        <translation>%1 ஒரு காயைப் பிடிக்கும்; %2 பிடிக்காது.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of losing a piece is %3, not %4.</source>
        <translation>%1 அதிகப் பாதுகாப்பானது: காயை இழக்கும் ஆபத்து %4 அல்ல, %3 தான்.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would take a piece, not %4.</source>
        <translation>%1 அதிகம் அச்சுறுத்தும்: அடுத்த உருட்டல்களில் %4 அல்ல, %3 ஒரு காயைப் பிடிக்கும்.</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>புள்ளி: %1</translation>
    </message>
    <message>
        <source>Score: %1 · %2 at home</source>
        <translation>புள்ளி: %1 · வீட்டில் %2</translation>
    </message>
    <message>
        <source>Each animal at home counts −1.</source>
        <translation>வீட்டில் உள்ள ஒவ்வொரு விலங்குக்கும் −1.</translation>
    </message>
    <message>
        <source>Animals out (1 point)</source>
        <translation>வெளியேறியவை (1 புள்ளி)</translation>
    </message>
    <message>
        <source>Animals taken (1 point)</source>
        <translation>பிடித்த விலங்கு (1 புள்ளி)</translation>
    </message>
    <message>
        <source>Lions taken (3 points)</source>
        <translation>பிடித்த சிங்கம் (3 புள்ளி)</translation>
    </message>
    <message>
        <source>Still at home (−1 point)</source>
        <translation>வீட்டில் உள்ளவை (−1 புள்ளி)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>புள்ளிகள்</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Squares moved</source>
        <translation>கட்டங்கள்</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>மல்லாந்தவை</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The computer has not learnt %1 yet. Only random and greedy can play it.</source>
        <translation>கணினி இன்னும் %1 கற்கவில்லை. random, greedy மட்டுமே இதை ஆட முடியும்.</translation>
    </message>
    <message>
        <source>The network is for another game.</source>
        <translation>இந்த வலையமைப்பு வேறோர் ஆட்டத்துக்கானது.</translation>
    </message>
    <message>
        <source>The network has a weight that is not a number.</source>
        <translation>வலையமைப்பின் ஓர் எடை எண்ணாக இல்லை.</translation>
    </message>
    <message>
        <source>This is not a network.</source>
        <translation>இது வலையமைப்பு அல்ல.</translation>
    </message>
    <message>
        <source>The network is of version %1, not %2.</source>
        <translation>வலையமைப்பின் பதிப்பு %1; %2 அல்ல.</translation>
    </message>
    <message>
        <source>The network is not as long as it says.</source>
        <translation>வலையமைப்பின் நீளம் அதில் குறித்தபடி இல்லை.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a speed. Use one of: %2.</source>
        <translation>&quot;%1&quot; ஒரு வேகம் அல்ல. இவற்றில் ஒன்றைத் தாருங்கள்: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a language. Use one of: %2.</source>
        <translation>&quot;%1&quot; ஒரு மொழி அல்ல. இவற்றில் ஒன்றைத் தாருங்கள்: %2.</translation>
    </message>
    <message>
        <source>Give --pack a file whose name ends in .pdf.</source>
        <translation>--pack உடன் .pdf என முடியும் கோப்புப் பெயரைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>A pack has its lesson&apos;s own rules. Leave out the game&apos;s file, --rules, --set and --players.</source>
        <translation>தொகுப்பில் அதன் பாடத்தின் விதிகளே இருக்கும். ஆட்டக் கோப்பு, --rules, --set, --players ஆகியவற்றை விட்டுவிடுங்கள்.</translation>
    </message>
    <message>
        <source>--lesson takes a number from 1 to %1.</source>
        <translation>--lesson உடன் 1 முதல் %1 வரையான எண்ணைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>%1 Use --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help or --version.</source>
        <translation>%1 இவற்றைப் பயன்படுத்துங்கள்: --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help அல்லது --version.</translation>
    </message>
    <message>
        <source>Name one file at most, not %1.</source>
        <translation>அதிகபட்சம் ஒரு கோப்பையே குறிப்பிடுங்கள்; %1 அல்ல.</translation>
    </message>
    <message>
        <source>A file has its own rules, players and seed. Leave out the file, or --rules, --set, --players and --seed.</source>
        <translation>கோப்பில் அதற்குரிய விதிகளும் ஆட்டக்காரர்களும் விதை எண்ணும் உள்ளன. கோப்பை விட்டுவிடுங்கள், அல்லது --rules, --set, --players, --seed ஆகியவற்றை விட்டுவிடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Squares moved</source>
        <translation>கட்டங்கள்</translation>
    </message>
    <message>
        <source>never</source>
        <translation>வராது</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>மிக அரிது</translation>
    </message>
    <message>
        <source>Average move</source>
        <translation>சராசரி நகர்வு</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 கட்டங்கள்</translation>
    </message>
    <message>
        <source>With %1 the average move is %2 squares.</source>
        <translation>%1 கொண்டு ஆடினால் சராசரி நகர்வு %2 கட்டங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s): %1</source>
        <translation>
            <numerusform>%n கட்டம்: %1</numerusform>
            <numerusform>%n கட்டம்: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>There is no display to open a window on, so start the game from a desktop, or use vimanam-cli here.</source>
        <translation>சாளரத்தைத் திறக்கத் திரை இல்லை. ஆட்டத்தை டெஸ்க்டாப்பிலிருந்து தொடங்குங்கள், அல்லது இங்கே vimanam-cli பயன்படுத்துங்கள்.</translation>
    </message>
    <message>
        <source>The window cannot be opened. Qt says: %1</source>
        <translation>சாளரத்தைத் திறக்க முடியவில்லை. Qt சொல்வது: %1</translation>
    </message>
    <message>
        <source>Vimanam cannot start</source>
        <translation>விமானத்தைத் தொடங்க முடியவில்லை</translation>
    </message>
</context>
<context>
    <name>EditorPageForm</name>
    <message>
        <source>The board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>நிலை</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ஆட்டம்</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ஆடுவோர்</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>காய்</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>இடம்</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>யார் முறை</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>அடுத்த எண்</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>திறந்த வாசல்</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>சூரியன்</translation>
    </message>
    <message>
        <source>Extra throws</source>
        <translation>மறு உருட்டல்</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>புதிதாக</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>சேமி…</translation>
    </message>
    <message>
        <source>Keep it as a question…</source>
        <translation>கேள்வியாக்கு…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>திரும்பு</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>இங்கிருந்து ஆடு</translation>
    </message>
</context>
<context>
    <name>EstimateWords</name>
    <message>
        <source>in every 100 landed mouth up</source>
        <translation>தடவை மல்லாந்தன (100-இல்)</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>சீரான சோழிகள்</translation>
    </message>
    <message>
        <source>Our shells: %1 to %2</source>
        <translation>நம் சோழிகள்: %1 முதல் %2</translation>
    </message>
</context>
<context>
    <name>FairnessDialogForm</name>
    <message>
        <source>Each bar shows how often a throw came up. The line across it shows what chance predicts.</source>
        <translation>ஒவ்வொரு பட்டையும் ஓர் எண் எத்தனை தடவை விழுந்தது என்று காட்டுகிறது. குறுக்கே உள்ள கோடு வாய்ப்பின்படி எதிர்பார்ப்பதைக் காட்டுகிறது.</translation>
    </message>
    <message>
        <source>The program fixes its throws before the game begins. Undo, hints and the level cannot change them, and the computer cannot see them coming.</source>
        <translation>ஆட்டம் தொடங்கும் முன்பே நிரல் உருட்டல்களை முடிவுசெய்துவிடும். பின்வாங்கல், குறிப்புகள், திறன் மட்டம் எதுவும் அவற்றை மாற்றாது. கணினியாலும் அவற்றை முன்கூட்டிப் பார்க்க முடியாது.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>எல்லாக் கோப்புகளும் (*)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>எதுவும் சேமிக்கப்படவில்லை</translation>
    </message>
    <message>
        <source>The file %1 cannot be written. %2 Try another place.</source>
        <translation>%1 கோப்பை எழுத முடியவில்லை. %2 வேறு இடத்தில் முயலுங்கள்.</translation>
    </message>
    <message>
        <source>It is saved as %1.</source>
        <translation>%1 எனச் சேமிக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>கோப்பை மாற்றிவிடவா?</translation>
    </message>
    <message>
        <source>There is already a file called %1 in that folder.</source>
        <translation>அந்தக் கோப்புறையில் %1 என்ற கோப்பு ஏற்கெனவே உள்ளது.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>மாற்றிவிடு</translation>
    </message>
    <message>
        <source>Vimanam games</source>
        <translation>விமானம் ஆட்டங்கள்</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The name needs a closing quotation mark.</source>
        <translation>பெயரின் முடிவில் மேற்கோள் குறி வேண்டும்.</translation>
    </message>
    <message>
        <source>This is not a Vimanam game. A game begins with &quot;%1 1&quot;.</source>
        <translation>இது விமானம் ஆட்டம் அல்ல. ஆட்டம் &quot;%1 1&quot; எனத் தொடங்கும்.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>இந்த ஆட்டத்தைப் புதிய விமானம், கோப்பு வடிவப் பதிப்பு %1-இல் சேமித்துள்ளது. இந்த நிரல் பதிப்பு %2 வரையே படிக்கும்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; ஒரு தலைப்பு அல்ல. இவற்றில் ஒன்றை முக்காற்புள்ளியுடன் எழுதுங்கள்: %2.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>&quot;%1&quot; தலைப்பு இரண்டு தடவை உள்ளது. ஒன்றை மட்டும் வையுங்கள்.</translation>
    </message>
    <message>
        <source>The heading &quot;%1:&quot; is missing before the first throw.</source>
        <translation>முதல் உருட்டலுக்கு முன் &quot;%1:&quot; தலைப்பு இல்லை.</translation>
    </message>
    <message>
        <source>A seat is a player, a colour and perhaps a quoted name, as in: human gold &quot;Name&quot;</source>
        <translation>ஒரு தரப்புக்கு ஆட்டக்காரர், நிறம், வேண்டுமானால் மேற்கோளில் பெயர் எழுத வேண்டும். எ.கா.: human gold &quot;பெயர்&quot;</translation>
    </message>
    <message>
        <source>Put the member&apos;s name in quotation marks.</source>
        <translation>உறுப்பினரின் பெயரை மேற்கோள் குறிகளுக்குள் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Two seats have the colour %1. Give each its own.</source>
        <translation>இரண்டு தரப்புகளுக்கு %1 நிறம் உள்ளது. தனித்தனி நிறம் கொடுங்கள்.</translation>
    </message>
    <message>
        <source>These rules have only %1 seats.</source>
        <translation>இந்த விதிகளில் %1 தரப்புகளே உண்டு.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number.</source>
        <translation>&quot;%1&quot; ஓர் எண்ணிக்கை அல்ல. முழு எண்ணைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no.</source>
        <translation>&quot;%1&quot; என்பது yes அல்லது no அல்ல.</translation>
    </message>
    <message>
        <source>A match is between two seats, not %1.</source>
        <translation>தொடர் இரண்டு தரப்புகளுக்கு இடையேதான்; %1 அல்ல.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a match that is still going on. Write best of 3 or 5, and the games that each seat has won, as in: best of 3, 1-0</source>
        <translation>&quot;%1&quot; நடந்துகொண்டிருக்கும் தொடர் அல்ல. best of 3 அல்லது 5 என்றும், ஒவ்வொரு தரப்பும் வென்ற ஆட்டங்களையும் எழுதுங்கள். எ.கா.: best of 3, 1-0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Write the minutes, the moves for each card and the seconds that are left, as in: floor: 30 3 1800</source>
        <translation>&quot;%1&quot; பொருந்தாது. நிமிடங்கள், ஓர் அட்டைக்கான நகர்வுகள், மீதி நொடிகள் ஆகியவற்றை எழுதுங்கள். எ.கா.: floor: 30 3 1800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a turn. Write the seat, the throw and the move.</source>
        <translation>&quot;%1&quot; ஓர் ஆட்ட முறை அல்ல. தரப்பு, விழுந்த எண், நகர்வு ஆகியவற்றை எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>It is the turn of seat %1 here, not of seat %2.</source>
        <translation>இங்கே தரப்பு %1-இன் முறை; தரப்பு %2-இன் முறை அல்ல.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no game.</source>
        <translation>கோப்பு காலியாக உள்ளது; அதில் ஆட்டம் இல்லை.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>வட்டு நிரம்பிவிட்டது.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>வட்டைப் படிக்க மட்டுமே முடியும்.</translation>
    </message>
    <message>
        <source>The computer does not allow that file or folder to be changed.</source>
        <translation>அந்தக் கோப்பையோ கோப்புறையையோ மாற்றக் கணினி அனுமதிக்கவில்லை.</translation>
    </message>
    <message>
        <source>The folder is not there.</source>
        <translation>கோப்புறை இல்லை.</translation>
    </message>
    <message>
        <source>A file is in the place of the folder.</source>
        <translation>கோப்புறை இருக்க வேண்டிய இடத்தில் ஒரு கோப்பு உள்ளது.</translation>
    </message>
    <message>
        <source>Something that is not a file already has that name.</source>
        <translation>கோப்பு அல்லாத ஒன்றுக்கு ஏற்கெனவே அந்தப் பெயர் உள்ளது.</translation>
    </message>
    <message>
        <source>The name is too long for a file.</source>
        <translation>கோப்புக்கு இந்தப் பெயர் மிக நீளம்.</translation>
    </message>
    <message>
        <source>The computer says: %1.</source>
        <translation>கணினி சொல்வது: %1.</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1 MB.</source>
        <translation>கோப்பு மிகப் பெரியது. வரம்பு %1 MB.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>இது கோப்புறை; கோப்பு அல்ல.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>அப்படி ஒரு கோப்பு இல்லை.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>கோப்பைப் படிக்க முடியவில்லை. அதன் அனுமதிகளைச் சரிபாருங்கள்.</translation>
    </message>
    <message>
        <source>It is open in another window or on another computer. Close it there, wait a few minutes, and try again.</source>
        <translation>இது வேறு சாளரத்திலோ கணினியிலோ திறந்துள்ளது. அங்கே மூடி, சில நிமிடம் கழித்து மீண்டும் முயலுங்கள்.</translation>
    </message>
</context>
<context>
    <name>FloorDialogForm</name>
    <message>
        <source>Human Amdavad</source>
        <translation>மனித அம்தாவாத்</translation>
    </message>
    <message>
        <source>Four walkers from each team stand on a board on the floor. A child throws four real shells, you type the throw, and the screen says who walks where.</source>
        <translation>அணிக்கு நான்கு பேர் தரையில் வரைந்த பலகையில் காய்களாக நிற்பார்கள். ஒரு மாணவர் நான்கு நிஜச் சோழிகளை உருட்டுவார். விழுந்த எண்ணை நீங்கள் தட்டச்சு செய்தால், யார் எங்கே நடப்பது என்று திரை சொல்லும்.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>அணிகள்</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>நிமிடங்கள்</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>அட்டைகள்</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>அச்சுத் தொகுப்பு…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>தொடங்கு</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>தொடர்ந்து ஆடு</translation>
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
        <translation>%1, %2-இலிருந்து %3-க்கு நடங்கள்.</translation>
    </message>
    <message>
        <source>%1, go back from %2 to %3.</source>
        <translation>%1, %2-இலிருந்து %3-க்குத் திரும்புங்கள்.</translation>
    </message>
    <message>
        <source>Walkers, stand on your team’s starting square.</source>
        <translation>நடப்பவர்களே, உங்கள் அணியின் தொடக்கக் கட்டத்தில் நில்லுங்கள்.</translation>
    </message>
    <message>
        <source>Nobody walks this time.</source>
        <translation>இந்தத் தடவை யாரும் நடக்க வேண்டாம்.</translation>
    </message>
    <message>
        <source>%1, choose who walks.</source>
        <translation>%1, யார் நடப்பது என்று தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>GameBreakDialogForm</name>
    <message>
        <source>Shall we go on with the lesson?</source>
        <translation>பாடத்தைத் தொடரலாமா?</translation>
    </message>
    <message>
        <source>The game is kept. On a clicker, back marks the next choice and forward takes it.</source>
        <translation>ஆட்டம் சேமிக்கப்பட்டுள்ளது. கிளிக்கரில் ‘பின்’ அடுத்த தேர்வைக் குறிக்கும்; ‘முன்’ அதை ஏற்கும்.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Cut along this line, stick the pieces on card, and then cut them out.</source>
        <translation>இந்தக் கோட்டில் கத்தரித்து, காய்களை அட்டையில் ஒட்டி, பிறகு கத்தரித்து எடுங்கள்.</translation>
    </message>
    <message>
        <source>Our tally sheet</source>
        <translation>எங்கள் எண்ணிக்கைத் தாள்</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>பயிற்சித்தாள்கள்</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>பயிற்சித்தாள் விடைகள்</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>மனித அம்தாவாத்</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 ஆடுவது எப்படி</translation>
    </message>
</context>
<context>
    <name>HeritagePage</name>
    <message>
        <source>A race from South India</source>
        <translation>தென்னிந்தியப் பந்தய ஆட்டம்</translation>
    </message>
    <message>
        <source>Two players race six coins each, by the throw of six cowrie shells. Our classic rules are those published by Kreedaa Kaushalya, in Mysore. [1]</source>
        <translation>இருவர் ஆறு சோழிகளை உருட்டி, ஆளுக்கு ஆறு காய்களை ஓட்டுவார்கள். நம் மரபு விதிகள் மைசூரின் கிரீடா கௌசல்யா வெளியிட்டவை. [1]</translation>
    </message>
    <message>
        <source>Vimanam is played much like a game called Panchi. [2] It is said to be called Kurankattam too, and to belong to a family of games from India and Sri Lanka that run along a single track. [4]</source>
        <translation>விமானம் கிட்டத்தட்ட பஞ்சி என்ற ஆட்டத்தைப் போலவே ஆடப்படுகிறது. [2] இதற்குக் குரங்காட்டம் என்ற பெயரும் உண்டு என்றும், ஒரே பாதையில் ஓடும் இந்திய, இலங்கை ஆட்டங்களின் குடும்பத்தைச் சேர்ந்தது என்றும் சொல்லப்படுகிறது. [4]</translation>
    </message>
    <message>
        <source>We do not know how old it is. The number of squares on our board is reconstructed from Panchi. [5]</source>
        <translation>இது எவ்வளவு பழையது என்று தெரியவில்லை. நம் பலகையின் கட்டங்களின் எண்ணிக்கை பஞ்சியை வைத்து அமைக்கப்பட்டது. [5]</translation>
    </message>
    <message>
        <source>A peacock and plants on a cloth</source>
        <translation>துணியில் ஒரு மயிலும் செடிகளும்</translation>
    </message>
    <message>
        <source>Cloth boards, and a king who loved games</source>
        <translation>துணிப் பலகைகளும், ஆட்டங்களை விரும்பிய அரசரும்</translation>
    </message>
    <message>
        <source>Some boards are made of cloth, in the colourful craft called Kalamkari. [2]</source>
        <translation>சில பலகைகள் கலம்காரி என்ற வண்ணக் கைவினையில் துணியால் செய்யப்படுகின்றன. [2]</translation>
    </message>
    <message>
        <source>Krishnaraja Wodeyar III, a king of Mysore, loved board games. You can see games painted on the walls of the Jaganmohan Palace there. [3]</source>
        <translation>மைசூர் அரசர் மூன்றாம் கிருஷ்ணராஜ உடையாருக்குப் பலகை ஆட்டங்கள் மிகவும் பிடிக்கும். அங்குள்ள ஜகன்மோகன் அரண்மனைச் சுவர்களில் ஆட்டங்கள் வரையப்பட்டிருப்பதைக் காணலாம். [3]</translation>
    </message>
    <message>
        <source>Two cowrie shells and two stick dice</source>
        <translation>இரண்டு சோழிகளும் இரண்டு தாயக்கட்டைகளும்</translation>
    </message>
    <message>
        <source>Every family has its own way</source>
        <translation>ஒவ்வொரு குடும்பத்துக்கும் ஒரு பாணி</translation>
    </message>
    <message>
        <source>One family plays with twelve coins a side and a pair of stick dice, so that everyone can join in. [2] You can try it: choose Family when you start a game.</source>
        <translation>எல்லோரும் சேர்ந்து ஆடுவதற்காக, ஒரு குடும்பம் தரப்புக்குப் பன்னிரண்டு காய்களுடனும் இரண்டு தாயக்கட்டைகளுடனும் ஆடுகிறது. [2] நீங்களும் ஆடிப் பாருங்கள்: ஆட்டம் தொடங்கும்போது ‘குடும்பம்’ என்பதைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Three flowers on a cloth</source>
        <translation>துணியில் மூன்று பூக்கள்</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>A vimana can be a flying chariot, a part of a temple or, today, an aircraft. [6] We do not know why the game has this name.</source>
        <translation>விமானம் என்றால் பறக்கும் தேர், கோயிலின் ஒரு பகுதி, அல்லது இன்றைய வானூர்தி. [6] இந்த ஆட்டத்துக்கு ஏன் இப்பெயர் என்று தெரியவில்லை.</translation>
    </message>
    <message>
        <source>The other two games</source>
        <translation>மற்ற இரண்டு ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Amdavad follows the route of the games Chowka Bhara and Thaayam. [7]</source>
        <translation>அம்தாவாத் ஆட்டம் சௌகா பாரா, தாயம் ஆகியவற்றின் பாதையைப் பின்பற்றுகிறது. [7]</translation>
    </message>
    <message>
        <source>Kundalini’s Coil is not a traditional game. It is a modern invention, made for a fictional world.</source>
        <translation>குண்டலினிச் சுருள் பாரம்பரிய ஆட்டம் அல்ல. ஒரு கற்பனை உலகுக்காக இக்காலத்தில் உருவாக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>Sources that we have read</source>
        <translation>நாங்கள் படித்த ஆதாரங்கள்</translation>
    </message>
    <message>
        <source>Where the other facts are said to come from</source>
        <translation>பிற தகவல்களுக்குச் சொல்லப்படும் ஆதாரங்கள்</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>You see</source>
        <translation>விழுவது</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>மதிப்பு</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>செய்வது</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>வாய்ப்பு</translation>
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
        <translation>உருட்டு, உள்ள ஒரே நகர்வை ஆடு, அல்லது பெரிய பொத்தானை அழுத்து</translation>
    </message>
    <message>
        <source>1 to 9, and 0</source>
        <translation>1 முதல் 9, மற்றும் 0</translation>
    </message>
    <message>
        <source>Pick the move, or the real throw, with that number</source>
        <translation>அந்த எண்ணுள்ள நகர்வையோ நிஜ உருட்டலையோ தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>மேல், கீழ்</translation>
    </message>
    <message>
        <source>Look at each move in turn</source>
        <translation>நகர்வுகளை ஒவ்வொன்றாகப் பார்</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the move that you are looking at</source>
        <translation>பார்த்துக்கொண்டிருக்கும் நகர்வை ஆடு</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>Step the game on or back, as a clicker does</source>
        <translation>கிளிக்கர் போல ஆட்டத்தை முன்னோ பின்னோ நகர்த்து</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>இவற்றில் எதுவும்</translation>
    </message>
    <message>
        <source>Skip to the end of a throw or a move</source>
        <translation>உருட்டல் அல்லது நகர்வின் முடிவுக்குத் தாவு</translation>
    </message>
    <message>
        <source>Go to the next step, or the one before</source>
        <translation>அடுத்த அல்லது முந்தைய படிக்குச் செல்</translation>
    </message>
    <message>
        <source>Paste tallies from a spreadsheet</source>
        <translation>விரிதாளிலிருந்து எண்ணிக்கைகளை ஒட்டு</translation>
    </message>
    <message>
        <source>Take back a change to the tallies</source>
        <translation>எண்ணிக்கையில் செய்த மாற்றத்தைத் திரும்பப் பெறு</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next control, or the one before</source>
        <translation>அடுத்த அல்லது முந்தைய கட்டுப்பாட்டுக்குச் செல்</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Press the button with the thick edge</source>
        <translation>தடித்த விளிம்புள்ள பொத்தானை அழுத்து</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a page like this one, or leave a lesson or practice</source>
        <translation>இது போன்ற பக்கத்தை மூடு, அல்லது பாடத்தையோ பயிற்சியையோ விட்டு வெளியேறு</translation>
    </message>
    <message>
        <source>Go on or back in a lesson, or on a page like this one</source>
        <translation>பாடத்திலோ இது போன்ற பக்கத்திலோ முன்னோ பின்னோ செல்</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>அம்பு விசைகள்</translation>
    </message>
    <message>
        <source>In classroom mode, do what Page Down and Page Up do</source>
        <translation>வகுப்பறைப் பயன்முறையில் Page Down, Page Up போலச் செயல்படும்</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Go to the menus</source>
        <translation>மெனுக்களுக்குச் செல்</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>ஆடும்போது</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>எங்கும்</translation>
    </message>
    <message>
        <source>In the shell lab</source>
        <translation>சோழி ஆய்வகத்தில்</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>These are not saved cards. Such a file begins with &quot;%1 %2&quot;.</source>
        <translation>இவை சேமித்த அட்டைகள் அல்ல. அத்தகைய கோப்பு &quot;%1 %2&quot; எனத் தொடங்கும்.</translation>
    </message>
    <message>
        <source>These cards were saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>இந்த அட்டைகளைப் புதிய விமானம், கோப்பு வடிவப் பதிப்பு %1-இல் சேமித்துள்ளது. இந்த நிரல் பதிப்பு %2 வரையே படிக்கும்.</translation>
    </message>
    <message>
        <source>This line is not a card, its answer, or a card to skip.</source>
        <translation>இந்த வரி அட்டையோ, அதன் விடையோ, தவிர்க்க வேண்டிய அட்டையோ அல்ல.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time for a card. Use %2 to %3 seconds.</source>
        <translation>&quot;%1&quot; அட்டைக்கான நேரம் அல்ல. %2 முதல் %3 நொடிகள் வரை தாருங்கள்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of card. Use one of: %2.</source>
        <translation>&quot;%1&quot; ஓர் அட்டை வகை அல்ல. இவற்றில் ஒன்றைத் தாருங்கள்: %2.</translation>
    </message>
    <message>
        <source>This card has no question.</source>
        <translation>இந்த அட்டையில் கேள்வி இல்லை.</translation>
    </message>
    <message>
        <source>This card is too long. A question or an answer can have %1 letters.</source>
        <translation>இந்த அட்டை மிக நீளம். கேள்வியிலோ விடையிலோ %1 எழுத்துகள் வரை இருக்கலாம்.</translation>
    </message>
    <message>
        <source>No cards were found. Write a row for each card: its question, then its answer.</source>
        <translation>அட்டைகள் இல்லை. அட்டைக்கு ஒரு வரிசை எழுதுங்கள்: முதலில் கேள்வி, பிறகு விடை.</translation>
    </message>
    <message>
        <source>This is not a saved class. A class begins with &quot;%1 %2&quot;.</source>
        <translation>இது சேமித்த வகுப்பு அல்ல. வகுப்பு &quot;%1 %2&quot; எனத் தொடங்கும்.</translation>
    </message>
    <message>
        <source>This class was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>இந்த வகுப்பைப் புதிய விமானம், கோப்பு வடிவப் பதிப்பு %1-இல் சேமித்துள்ளது. இந்த நிரல் பதிப்பு %2 வரையே படிக்கும்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Use a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; பொருந்தாது. %2 முதல் %3 வரையான முழு எண்ணைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>Put the name in quotation marks.</source>
        <translation>பெயரை மேற்கோள் குறிகளுக்குள் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>This line needs %1 counts, but it has %2.</source>
        <translation>இந்த வரியில் %1 எண்ணிக்கைகள் வேண்டும்; ஆனால் %2 உள்ளன.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>&quot;%1&quot; தலைப்பு இரண்டு தடவை உள்ளது. ஒன்றை மட்டும் வையுங்கள்.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; must come before any counts.</source>
        <translation>&quot;shells:&quot; தலைப்பு எண்ணிக்கைகளுக்கு முன்பே வர வேண்டும்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; ஒரு தலைப்பு அல்ல. இவற்றில் ஒன்றை முக்காற்புள்ளியுடன் எழுதுங்கள்: %2.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no class.</source>
        <translation>கோப்பு காலியாக உள்ளது; அதில் வகுப்பு இல்லை.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; is missing.</source>
        <translation>&quot;shells:&quot; தலைப்பு இல்லை.</translation>
    </message>
    <message>
        <source>A deck needs at least one card.</source>
        <translation>ஒரு கட்டில் ஓர் அட்டையாவது வேண்டும்.</translation>
    </message>
    <message>
        <source>Row %1, &quot;%2&quot;</source>
        <translation>வரிசை %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Column %1, &quot;%2&quot;</source>
        <translation>நெடுவரிசை %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>A prepared position needs a line that begins &quot;# %1:&quot;.</source>
        <translation>தயார் நிலைக்கு &quot;# %1:&quot; எனத் தொடங்கும் வரி வேண்டும்.</translation>
    </message>
    <message>
        <source>After &quot;# steps:&quot; write the number of a seat.</source>
        <translation>&quot;# steps:&quot; என்பதற்குப் பின் ஒரு தரப்பின் எண்ணை எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>It may be headings, or a card.</source>
        <translation>இது தலைப்புகளாகவோ அட்டையாகவோ இருக்கலாம்.</translation>
    </message>
    <message>
        <source>More than one column may hold the right answer.</source>
        <translation>சரியான விடை இருக்கக்கூடிய நெடுவரிசைகள் ஒன்றுக்கு மேல் உள்ளன.</translation>
    </message>
    <message>
        <source>No heading says which column holds the right answer. It may be this one.</source>
        <translation>சரியான விடை எந்த நெடுவரிசையில் என்று எந்தத் தலைப்பும் சொல்லவில்லை. இதுவாக இருக்கலாம்.</translation>
    </message>
    <message>
        <source>It holds what followed a comma, so it is joined to the question.</source>
        <translation>காற்புள்ளிக்குப் பின் வந்த பகுதி இதில் உள்ளதால், கேள்வியுடன் சேர்க்கப்பட்டது.</translation>
    </message>
    <message>
        <source>It holds no card, so it is left out.</source>
        <translation>இதில் அட்டை இல்லாததால் விடப்பட்டது.</translation>
    </message>
    <message>
        <source>It may be a title or a total, or a card.</source>
        <translation>இது தலைப்பாகவோ மொத்தமாகவோ அட்டையாகவோ இருக்கலாம்.</translation>
    </message>
    <message>
        <source>A comma seems to have split its text. Put the text in quotation marks.</source>
        <translation>ஒரு காற்புள்ளி இதன் உரையைப் பிரித்துவிட்டது போலுள்ளது. உரையை மேற்கோள் குறிகளுக்குள் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>It was read as headings.</source>
        <translation>இது தலைப்புகளாகப் படிக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>இது விடப்பட்டது.</translation>
    </message>
    <message>
        <source>It holds totals, so it only checks the counts.</source>
        <translation>இதில் மொத்தங்கள் உள்ளதால், எண்ணிக்கைகளைச் சரிபார்க்க மட்டுமே பயன்படும்.</translation>
    </message>
    <message>
        <source>The numbers suggest that these headings are the squares moved, with no mouths up last.</source>
        <translation>எண்களைப் பார்த்தால், இந்தத் தலைப்புகள் நகரும் கட்டங்கள் போலுள்ளன; எதுவும் மல்லாக்காதது கடைசியில் உள்ளது.</translation>
    </message>
    <message>
        <source>No headings say whether the counts begin here, with 0 mouths up.</source>
        <translation>எண்ணிக்கைகள் இங்கே, 0 மல்லாந்ததில், தொடங்குகின்றனவா என்று சொல்லத் தலைப்புகள் இல்லை.</translation>
    </message>
    <message>
        <source>The groups&apos; totals agree only without it, so it may not hold counts.</source>
        <translation>இதை விட்டால்தான் குழுக்களின் மொத்தங்கள் ஒத்துப்போகின்றன; எனவே இதில் எண்ணிக்கைகள் இல்லாமல் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>These headings do not name each number of mouths up once, from 0. For six shells use 0, 1, 2, 3, 4, 5, 6.</source>
        <translation>இந்தத் தலைப்புகளில், மல்லாந்தவற்றின் ஒவ்வோர் எண்ணும் 0 முதல் ஒரு தடவை வரவில்லை. ஆறு சோழிகளுக்கு 0, 1, 2, 3, 4, 5, 6 என எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>It does not have as many counts as the others. Write 0 for a throw that never came.</source>
        <translation>மற்றவற்றில் உள்ள அளவு எண்ணிக்கைகள் இதில் இல்லை. விழவே இல்லாத எண்ணுக்கு 0 எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>It holds no counts. Write 0 in it if it is for a throw that never came.</source>
        <translation>இதில் எண்ணிக்கைகள் இல்லை. இது விழவே இல்லாத எண்ணுக்கானது என்றால் 0 எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Despite its name, it was counted as a group.</source>
        <translation>பெயர் அப்படி இருந்தாலும், இது ஒரு குழுவாக எண்ணப்பட்டது.</translation>
    </message>
    <message>
        <source>It is named like a total, but is not the sum of the groups.</source>
        <translation>பெயர் மொத்தம் போல உள்ளது; ஆனால் இது குழுக்களின் கூடுதல் அல்ல.</translation>
    </message>
    <message>
        <source>It is the sum of other groups, so it is left out as a total.</source>
        <translation>இது பிற குழுக்களின் கூடுதல்; எனவே மொத்தம் எனக் கருதி விடப்பட்டது.</translation>
    </message>
    <message>
        <source>It may be the headings again, or a group.</source>
        <translation>இது மீண்டும் வரும் தலைப்புகளாகவோ குழுவாகவோ இருக்கலாம்.</translation>
    </message>
    <message>
        <source>By its name it is no group, so it is left out.</source>
        <translation>பெயரைப் பார்த்தால் இது குழு அல்ல; எனவே விடப்பட்டது.</translation>
    </message>
    <message>
        <source>It holds no counts, so it is left out.</source>
        <translation>இதில் எண்ணிக்கைகள் இல்லாததால் விடப்பட்டது.</translation>
    </message>
    <message>
        <source>Another table seems to begin here. Keep one table in the sheet.</source>
        <translation>இங்கே வேறோர் அட்டவணை தொடங்குவது போலுள்ளது. தாளில் ஒரே அட்டவணையை வையுங்கள்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; ஓர் எண்ணிக்கை அல்ல. 0 முதல் %2 வரையான முழு எண்ணைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>Its numbers are worked out from the others, so it is left out.</source>
        <translation>இதன் எண்கள் மற்றவற்றிலிருந்து கணக்கிடப்பட்டவை; எனவே விடப்பட்டது.</translation>
    </message>
    <message>
        <source>It is exactly the sum of the other groups, so it may be a total.</source>
        <translation>இது சரியாகப் பிற குழுக்களின் கூடுதல்; எனவே மொத்தமாக இருக்கலாம்.</translation>
    </message>
    <message>
        <source>It is an average or what the theory expects, so it is left out.</source>
        <translation>இது சராசரி அல்லது கோட்பாடு எதிர்பார்ப்பது; எனவே விடப்பட்டது.</translation>
    </message>
    <message>
        <source>It is just the average or what the theory expects, so it may not be real throws.</source>
        <translation>இது சரியாகச் சராசரியோ கோட்பாடு எதிர்பார்ப்பதோதான்; எனவே நிஜ உருட்டல்களாக இல்லாமல் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>It may be a group, or something worked out, such as a total.</source>
        <translation>இது குழுவாகவோ, மொத்தம் போலக் கணக்கிட்ட ஒன்றாகவோ இருக்கலாம்.</translation>
    </message>
    <message>
        <source>It has no heading, and is not the total of the counts.</source>
        <translation>இதற்குத் தலைப்பு இல்லை; இது எண்ணிக்கைகளின் மொத்தமும் அல்ல.</translation>
    </message>
    <message>
        <source>It may count the throws with all mouths up, or be something else.</source>
        <translation>இது எல்லாம் மல்லாந்த உருட்டல்களின் எண்ணிக்கையாகவோ வேறு ஏதாவதாகவோ இருக்கலாம்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; suggests that the headings count mouths down, not up.</source>
        <translation>&quot;%1&quot; என்பதைப் பார்த்தால், தலைப்புகள் மல்லாந்தவற்றை அல்ல, கவிழ்ந்தவற்றை எண்ணுவது போலுள்ளது.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one number of mouths up.</source>
        <translation>&quot;%1&quot; என்பது எத்தனை மல்லாந்தன என்று சொல்லும் ஒரே எண்ணாக இல்லை.</translation>
    </message>
    <message>
        <source>It could be the mouths up, or the groups&apos; numbers.</source>
        <translation>இது மல்லாந்தவற்றின் எண்ணாகவோ குழுக்களின் எண்களாகவோ இருக்கலாம்.</translation>
    </message>
    <message>
        <source>It was read as headings, with &quot;%1&quot; as %2 mouths up.</source>
        <translation>இது தலைப்புகளாகப் படிக்கப்பட்டது; &quot;%1&quot; என்பது %2 மல்லாந்தவை எனக் கொள்ளப்பட்டது.</translation>
    </message>
    <message>
        <source>The table seems to have a column for each group, but no headings say so.</source>
        <translation>அட்டவணையில் குழுவுக்கு ஒரு நெடுவரிசை இருப்பது போலுள்ளது; ஆனால் அதைச் சொல்லத் தலைப்புகள் இல்லை.</translation>
    </message>
    <message>
        <source>These are single throws, and they do not show how many shells were thrown.</source>
        <translation>இவை தனித்தனி உருட்டல்கள்; எத்தனை சோழிகள் உருட்டப்பட்டன என்று இவை காட்டவில்லை.</translation>
    </message>
    <message>
        <source>Its numbers start again and again, so the others may not be single throws.</source>
        <translation>இதன் எண்கள் திரும்பத் திரும்பத் தொடங்குகின்றன; எனவே மற்றவை தனித்தனி உருட்டல்களாக இல்லாமல் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw of %2 shells.</source>
        <translation>%2 சோழிகளில் &quot;%1&quot; விழாது.</translation>
    </message>
    <message>
        <source>It may be a group&apos;s throws, or something else.</source>
        <translation>இது ஒரு குழுவின் உருட்டல்களாகவோ வேறு ஏதாவதாகவோ இருக்கலாம்.</translation>
    </message>
    <message>
        <source>A class can have at most %1 groups.</source>
        <translation>ஒரு வகுப்பில் அதிகபட்சம் %1 குழுக்கள் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>These counts go up to %1 mouths up, but this class&apos;s go up to %2. Check the columns, or start a new class.</source>
        <translation>இந்த எண்ணிக்கைகள் %1 மல்லாந்தவை வரை உள்ளன; இந்த வகுப்பினுடையவை %2 வரை. நெடுவரிசைகளைச் சரிபாருங்கள், அல்லது புதிய வகுப்பைத் தொடங்குங்கள்.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>இங்கே தொடங்கும் மேற்கோள் குறி மூடப்படவில்லை.</translation>
    </message>
    <message>
        <source>The sheet is too wide. The limit is %1 columns.</source>
        <translation>தாள் மிக அகலம். வரம்பு %1 நெடுவரிசைகள்.</translation>
    </message>
    <message>
        <source>There is too much text. The limit is %1 MB.</source>
        <translation>உரை மிக அதிகம். வரம்பு %1 MB.</translation>
    </message>
    <message>
        <source>The sheet is too long. The limit is %1 rows.</source>
        <translation>தாள் மிக நீளம். வரம்பு %1 வரிசைகள்.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, and open that.</source>
        <translation>இது விரிதாள் நிரலின் சொந்த வகைக் கோப்பு. CSV ஆகச் சேமித்து, அதைத் திறங்கள்.</translation>
    </message>
    <message>
        <source>No group&apos;s counts were found.</source>
        <translation>எந்தக் குழுவின் எண்ணிக்கையும் கிடைக்கவில்லை.</translation>
    </message>
    <message>
        <source>No tallies were found. Write a row for each group: its name, then its counts for 0, 1, 2... mouths up.</source>
        <translation>எண்ணிக்கைகள் இல்லை. குழுவுக்கு ஒரு வரிசை எழுதுங்கள்: அதன் பெயர், பிறகு 0, 1, 2... மல்லாந்தவற்றுக்கான எண்ணிக்கைகள்.</translation>
    </message>
    <message>
        <source>Mark either counts or single throws, not both.</source>
        <translation>எண்ணிக்கைகள், தனித்தனி உருட்டல்கள் இரண்டில் ஒன்றை மட்டும் குறியுங்கள்.</translation>
    </message>
    <message>
        <source>How often a throw came needs just one throw beside it.</source>
        <translation>‘எத்தனை தடவை’ என்பதற்கு அருகில் ஒரே ஓர் உருட்டல்தான் இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>There are counts for %1 mouths up, but only %2 shells.</source>
        <translation>%1 மல்லாந்தவற்றுக்கு எண்ணிக்கைகள் உள்ளன; ஆனால் சோழிகள் %2 தான்.</translation>
    </message>
    <message>
        <source>Two counts are marked as %1 up. Change one of them.</source>
        <translation>இரண்டு எண்ணிக்கைகள் %1 மல்லாந்தவை எனக் குறிக்கப்பட்டுள்ளன. ஒன்றை மாற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Its name was cut to %1 letters, which is the most.</source>
        <translation>இதன் பெயர் அதிகபட்ச அளவான %1 எழுத்துகளுக்குச் சுருக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>An earlier group has the same name. Both were counted.</source>
        <translation>முந்தைய குழு ஒன்றுக்கும் இதே பெயர். இரண்டும் எண்ணப்பட்டன.</translation>
    </message>
    <message>
        <source>It ends early. Its missing counts were read as 0.</source>
        <translation>இது முன்பே முடிந்துவிடுகிறது. விடுபட்ட எண்ணிக்கைகள் 0 எனக் கொள்ளப்பட்டன.</translation>
    </message>
    <message>
        <source>It gives a total of %1, but its counts add up to %2.</source>
        <translation>இதில் மொத்தம் %1 என உள்ளது; ஆனால் கூட்டினால் %2 வருகிறது.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw. Use a number of mouths up from 0 to %2.</source>
        <translation>&quot;%1&quot; ஓர் உருட்டல் அல்ல. மல்லாந்தவற்றின் எண்ணை 0 முதல் %2 வரை தாருங்கள்.</translation>
    </message>
    <message>
        <source>A group can have at most %1 in one count.</source>
        <translation>ஒரு குழுவின் ஓர் எண்ணிக்கை அதிகபட்சம் %1 ஆக இருக்கலாம்.</translation>
    </message>
    <message>
        <source>This position has too many words. A question or an answer can have %1 letters.</source>
        <translation>இந்த நிலையில் சொற்கள் மிக அதிகம். கேள்வியிலோ விடையிலோ %1 எழுத்துகள் வரை இருக்கலாம்.</translation>
    </message>
    <message>
        <source>The groups&apos; names are too long to save. Use shorter ones.</source>
        <translation>குழுப் பெயர்கள் சேமிக்க முடியாத அளவு நீளம். சிறிய பெயர்களைத் தாருங்கள்.</translation>
    </message>
</context>
<context>
    <name>LabCompareForm</name>
    <message>
        <source>The chances of three kinds of dice</source>
        <translation>மூன்று வகைப் பகடைகளின் வாய்ப்புகள்</translation>
    </message>
    <message>
        <source>Mouth up:</source>
        <translation>மல்லாந்து:</translation>
    </message>
    <message>
        <source>The chance of mouth up, in percent</source>
        <translation>மல்லாக்கும் வாய்ப்பு, சதவீதத்தில்</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>சீரான சோழி</translation>
    </message>
    <message>
        <source>Our shells</source>
        <translation>நம் சோழி</translation>
    </message>
</context>
<context>
    <name>LabComputerForm</name>
    <message>
        <source>The computer&apos;s throws</source>
        <translation>கணினியின் உருட்டல்கள்</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>அழி</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>சதவீதம்</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>பங்குகளைச் சதவீதத்தில் காட்டு</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>கோட்பாடு</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>சீரான சோழிகள் தர வேண்டியதைக் காட்டு</translation>
    </message>
</context>
<context>
    <name>LabFairForm</name>
    <message>
        <source>Our chance of mouth up</source>
        <translation>நம் சோழி மல்லாக்கும் வாய்ப்பு</translation>
    </message>
    <message>
        <source>Play with our shells</source>
        <translation>நம் சோழிகளால் ஆடு</translation>
    </message>
</context>
<context>
    <name>LabPageForm</name>
    <message>
        <source>The shell lab</source>
        <translation>சோழி ஆய்வகம்</translation>
    </message>
    <message>
        <source>Name this class, start the next or open a saved one</source>
        <translation>இந்த வகுப்புக்குப் பெயரிடு, அடுத்ததைத் தொடங்கு, அல்லது சேமித்ததைத் திற</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ஏற்றுமதி…</translation>
    </message>
</context>
<context>
    <name>LabPredictForm</name>
    <message>
        <source>Our guesses</source>
        <translation>நம் ஊகங்கள்</translation>
    </message>
    <message>
        <source>Type or tap the hands up</source>
        <translation>கைகளின் எண்ணிக்கை</translation>
    </message>
</context>
<context>
    <name>LabThrowsForm</name>
    <message>
        <source>Each group&apos;s tallies</source>
        <translation>குழுவாரி எண்ணிக்கைகள்</translation>
    </message>
    <message>
        <source>Enter goes to the next count. Escape leaves the table.</source>
        <translation>Enter அடுத்த எண்ணிக்கைக்குச் செல்லும். Escape அட்டவணையை விட்டு வெளியேறும்.</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>நம் உருட்டல்கள்</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>தாள் எண்</translation>
    </message>
    <message>
        <source>Type the number on a sheet and press Enter, to go to its row</source>
        <translation>ஒரு தாளின் வரிசைக்குச் செல்ல, அதன் எண்ணை எழுதி Enter அழுத்துங்கள்</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>ஒட்டு</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>CSV திற…</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>குழு நீக்கு</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>வரைபடம்</translation>
    </message>
    <message>
        <source>Other classes…</source>
        <translation>பிற வகுப்புகள்…</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>சதவீதம்</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>பங்குகளைச் சதவீதத்தில் காட்டு</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>கோட்பாடு</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>சீரான சோழிகள் தர வேண்டியதைக் காட்டு</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>அட்டவணை</translation>
    </message>
</context>
<context>
    <name>LabWaysForm</name>
    <message>
        <source>The patterns of the shells</source>
        <translation>சோழிகளின் அமைப்புகள்</translation>
    </message>
    <message>
        <source>Reveal a column</source>
        <translation>நெடுவரிசை காட்டு</translation>
    </message>
    <message>
        <source>Look closer at:</source>
        <translation>உற்றுப் பார்:</translation>
    </message>
</context>
<context>
    <name>LabWords</name>
    <message>
        <source>Our vote is a tie.</source>
        <translation>நம் வாக்குகள் சமமாக உள்ளன.</translation>
    </message>
    <message>
        <source>Our favourite guess is %1.</source>
        <translation>நம்மில் அதிகம் பேரின் ஊகம் %1.</translation>
    </message>
    <message>
        <source>Check the total of %1.</source>
        <translation>மொத்தத்தைச் சரிபாருங்கள்: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Check the totals of %n group(s).</source>
        <translation>
            <numerusform>%n குழுவின் மொத்தத்தைச் சரிபாருங்கள்.</numerusform>
            <numerusform>%n குழுக்களின் மொத்தங்களைச் சரிபாருங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few throws to judge by. Throw some more.</source>
        <translation>முடிவு சொல்ல இந்த உருட்டல்கள் போதாது. இன்னும் உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, which is in that range, so ours may well be fair.</source>
        <translation>சீரான சோழிகள் 50% தரும். அது இந்த வரம்புக்குள் உள்ளதால், நம் சோழிகள் சீரானவையாக இருக்கலாம்.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth up.</source>
        <translation>சீரான சோழிகள் 50% தரும். எனவே நம் சோழிகள் அதிகம் மல்லாந்து விழுவது போலுள்ளது.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth down.</source>
        <translation>சீரான சோழிகள் 50% தரும். எனவே நம் சோழிகள் அதிகம் கவிழ்ந்து விழுவது போலுள்ளது.</translation>
    </message>
    <message>
        <source>But our bars have an odd shape. Did we shake well and count with care?</source>
        <translation>ஆனால் நம் பட்டைகளின் வடிவம் விந்தையாக உள்ளது. நன்றாகக் குலுக்கி, கவனமாக எண்ணினோமா?</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>நம் வகுப்பு</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>குழு %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln throw(s) · %2</source>
        <translation>
            <numerusform>%1 · %Ln உருட்டல் · %2</numerusform>
            <numerusform>%1 · %Ln உருட்டல்கள் · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>இதுவரை %1</translation>
    </message>
    <message>
        <source>%1: %2 too few</source>
        <translation>%1: %2 குறைவு</translation>
    </message>
    <message>
        <source>%1: %2 too many</source>
        <translation>%1: %2 அதிகம்</translation>
    </message>
    <message numerus="yes">
        <source>We will throw %n shell(s) again and again, and count the mouths that are up.</source>
        <translation>
            <numerusform>%n சோழியை மீண்டும் மீண்டும் உருட்டி, மல்லாந்தவற்றை எண்ணுவோம்.</numerusform>
            <numerusform>%n சோழிகளை மீண்டும் மீண்டும் உருட்டி, மல்லாந்தவற்றை எண்ணுவோம்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your hand up for the number that you think will come most often.</source>
        <translation>எந்த எண் அதிகம் விழும் என்று நினைக்கிறீர்களோ அதற்குக் கை உயர்த்துங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>Each group throws %Ln time(s).</source>
        <translation>
            <numerusform>ஒவ்வொரு குழுவும் %Ln தடவை உருட்டும்.</numerusform>
            <numerusform>ஒவ்வொரு குழுவும் %Ln தடவை உருட்டும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type how often each number of mouths was up, and press Enter after each count.</source>
        <translation>0, 1, 2… என ஒவ்வொன்றும் எத்தனை தடவை மல்லாந்து விழுந்தது என்று எழுதுங்கள். ஒவ்வோர் எண்ணிக்கைக்குப் பின்னும் Enter அழுத்துங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>Together we have made %Ln throw(s).</source>
        <translation>
            <numerusform>எல்லோரும் சேர்ந்து %Ln தடவை உருட்டியுள்ளோம்.</numerusform>
            <numerusform>எல்லோரும் சேர்ந்து %Ln தடவை உருட்டியுள்ளோம்.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no throws yet. Type them in the table first.</source>
        <translation>இன்னும் உருட்டல்கள் இல்லை. முதலில் அட்டவணையில் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>There is a tie for our commonest throw.</source>
        <translation>அதிகம் விழுந்த எண்ணுக்கான போட்டி சமமாக உள்ளது.</translation>
    </message>
    <message>
        <source>Our commonest throw was %1.</source>
        <translation>நமக்கு அதிகம் விழுந்தது: %1.</translation>
    </message>
    <message>
        <source>Of the %1 who guessed, %2 guessed right.</source>
        <translation>ஊகித்த %1 பேரில் %2 பேரின் ஊகம் சரி.</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n group(s) and %1.</source>
        <translation>
            <numerusform>இதில் இருப்பவை: %n குழு, %1.</numerusform>
            <numerusform>இதில் இருப்பவை: %n குழுக்கள், %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s)</source>
        <translation>
            <numerusform>%Ln உருட்டல்</numerusform>
            <numerusform>%Ln உருட்டல்கள்</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals for 0 to %1 mouths up are %2.</source>
        <translation>0 முதல் %1 வரை மல்லாந்தவற்றுக்கான மொத்தங்கள்: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It replaces %n group(s) that the class already has.</source>
        <translation>
            <numerusform>வகுப்பில் ஏற்கெனவே உள்ள %n குழுவுக்குப் பதிலாக இது வரும்.</numerusform>
            <numerusform>வகுப்பில் ஏற்கெனவே உள்ள %n குழுக்களுக்குப் பதிலாக இது வரும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>இன்னும் %n</numerusform>
            <numerusform>இன்னும் %n</numerusform>
        </translation>
    </message>
    <message>
        <source>First check the counts of %1 in the table.</source>
        <translation>முதலில் அட்டவணையில் இவர்களின் எண்ணிக்கைகளைச் சரிபாருங்கள்: %1.</translation>
    </message>
    <message>
        <source>Our shells landed mouth up %1 out of %2 times. Their true chance is very likely between %3 and %4.</source>
        <translation>நம் சோழிகள் %2 தடவையில் %1 தடவை மல்லாந்தன. அவற்றின் உண்மையான வாய்ப்பு %3 முதல் %4 வரை இருக்க மிக அதிகச் சாத்தியம் உண்டு.</translation>
    </message>
    <message numerus="yes">
        <source>%n stick dice</source>
        <translation>
            <numerusform>%n கட்டை</numerusform>
            <numerusform>%n கட்டைகள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s)</source>
        <translation>
            <numerusform>%n சோழி</numerusform>
            <numerusform>%n சோழிகள்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LanguageDialogForm</name>
    <message>
        <source>Language</source>
        <translation>மொழி</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>மொழிபெயர்ப்புகளை ஒரு கணினி மாதிரி செய்தது. அந்தந்த மொழியைத் தாய்மொழியாகக் கொண்ட எவரும் சரிபார்க்கவில்லை.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no seat &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; என்ற தரப்பு இல்லை.</translation>
    </message>
    <message>
        <source>A lesson cannot &quot;%1&quot;.</source>
        <translation>ஒரு பாடத்தில் &quot;%1&quot; செய்ய முடியாது.</translation>
    </message>
    <message>
        <source>These words do not fit the throw below them.</source>
        <translation>இந்தச் சொற்கள் கீழே உள்ள உருட்டலுக்குப் பொருந்தவில்லை.</translation>
    </message>
    <message>
        <source>A chapter needs a title, and words before and after all its throws.</source>
        <translation>ஓர் அத்தியாயத்துக்குத் தலைப்பும், அதன் உருட்டல்களுக்கு முன்னும் பின்னும் சொற்களும் வேண்டும்.</translation>
    </message>
    <message>
        <source>There is no lesson in %1.</source>
        <translation>%1-இல் பாடம் இல்லை.</translation>
    </message>
</context>
<context>
    <name>LessonPageForm</name>
    <message>
        <source>The board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>உருட்டல்</translation>
    </message>
    <message>
        <source>The throws in this lesson are scripted, not luck.</source>
        <translation>இந்தப் பாடத்தின் உருட்டல்கள் முன்பே அமைத்தவை; அதிர்ஷ்டம் அல்ல.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>முந்தையது</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Round the ring</source>
        <translation>வளையத்தைச் சுற்றி</translation>
    </message>
    <message>
        <source>Amdavad is a race to the middle. You are Gold. Your four tokens go round the outer ring, and then round the inner one.</source>
        <translation>அம்தாவாத் நடுவை நோக்கிய பந்தயம். நீங்கள் தங்கம். உங்கள் நான்கு காய்கள் வெளி வளையத்தையும் பிறகு உள் வளையத்தையும் சுற்றும்.</translation>
    </message>
    <message>
        <source>Throw the four shells, and count the mouths that are up.</source>
        <translation>நான்கு சோழிகளையும் உருட்டி, மல்லாந்தவற்றை (வாய் மேலே இருப்பவை) எண்ணுங்கள்.</translation>
    </message>
    <message>
        <source>3 mouths are up. A token can start on any throw, so move one along the arrows.</source>
        <translation>3 மல்லாந்துள்ளன. எந்த எண்ணுக்கும் காய் புறப்படலாம். ஒன்றை அம்புகள் வழியே நகர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>Now Blue throws.</source>
        <translation>இப்போது நீலம் உருட்டும்.</translation>
    </message>
    <message>
        <source>That blue token stands alone, and not on a safe flower. Go after it!</source>
        <translation>அந்த நீலக் காய் தனியாக நிற்கிறது; பூ உள்ள பாதுகாப்பான மலையிலும் இல்லை. துரத்துங்கள்!</translation>
    </message>
    <message>
        <source>Move your token 4 squares. A 4 or an 8 earns another throw, but a third one in a row ends your turn.</source>
        <translation>உங்கள் காயை 4 கட்டம் நகர்த்துங்கள். 4 அல்லது 8 விழுந்தால் மீண்டும் உருட்டலாம்; ஆனால் தொடர்ந்து மூன்றாவது தடவை விழுந்தால் முறை முடியும்.</translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>மீண்டும் உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>A 3! Land on the blue token to kill it.</source>
        <translation>3 விழுந்தது! நீலக் காயின் கட்டத்துக்குச் சென்று அதை வெட்டுங்கள்.</translation>
    </message>
    <message>
        <source>The blue token goes back to its start. A kill earns another throw, and opens your gate to the inner ring.</source>
        <translation>நீலக் காய் தன் தொடக்கத்துக்குத் திரும்புகிறது. வெட்டினால் மீண்டும் உருட்டலாம்; உள் வளையத்துக்கான உங்கள் வாசலும் திறக்கும்.</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>நடுவை நோக்கி</translation>
    </message>
    <message>
        <source>Here is the end of a game. Two blue tokens stand together on the ring, so they cannot be killed. But your gate is open. Throw.</source>
        <translation>இது ஓர் ஆட்டத்தின் இறுதி. இரண்டு நீலக் காய்கள் வளையத்தில் சேர்ந்து நிற்பதால் அவற்றை வெட்ட முடியாது. ஆனால் உங்கள் வாசல் திறந்துள்ளது. உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 8. Go through the gate and round the inner ring.</source>
        <translation>எதுவும் மல்லாக்கவில்லை; அதன் மதிப்பு 8. வாசலில் நுழைந்து உள் வளையத்தைச் சுற்றுங்கள்.</translation>
    </message>
    <message>
        <source>The middle needs an exact throw. Throw again.</source>
        <translation>நடுவை அடையச் சரியான எண் விழ வேண்டும். மீண்டும் உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>A 1 is just right. Move your last token to the middle.</source>
        <translation>சரியாக 1 விழுந்தது. கடைசிக் காயை நடுவுக்கு நகர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>You win! In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>வென்றுவிட்டீர்கள்! நிஜ ஆட்டத்தில் உருட்டல்கள் அதிர்ஷ்டப்படி விழும். ‘புதியவர்’ மட்டக் கணினியுடன் ஆடத் தயாரா?</translation>
    </message>
    <message>
        <source>Animals and the sun</source>
        <translation>விலங்குகளும் சூரியனும்</translation>
    </message>
    <message>
        <source>You are Gold. Your six animals race along the serpent to its head, and then back out. Your lion waits on the head.</source>
        <translation>நீங்கள் தங்கம். உங்கள் ஆறு விலங்குகள் பாம்பின் மேல் தலை வரை ஓடி, திரும்பி வெளியேறும். உங்கள் சிங்கம் தலையில் காத்திருக்கிறது.</translation>
    </message>
    <message>
        <source>Throw the five pyramids, and count the white tips that point up.</source>
        <translation>ஐந்து பிரமிடுகளையும் உருட்டி, மேல்நோக்கிய வெள்ளை முனைகளை எண்ணுங்கள்.</translation>
    </message>
    <message>
        <source>3 tips are up. Start your hippo on square 3.</source>
        <translation>3 முனைகள் மேலே உள்ளன. உங்கள் நீர்யானையைக் கட்டம் 3-இல் இறக்குங்கள்.</translation>
    </message>
    <message>
        <source>Each animal at home counts −1, so your score began at −6. Now it is −5.</source>
        <translation>வீட்டில் உள்ள ஒவ்வொரு விலங்குக்கும் −1. எனவே உங்கள் புள்ளிகள் −6-இல் தொடங்கின. இப்போது −5.</translation>
    </message>
    <message>
        <source>The sun takes a step after every second round. It walks to the head and back, and when it leaves the serpent the game ends.</source>
        <translation>இரண்டு சுற்றுக்கு ஒரு தடவை சூரியன் ஒரு படி நகரும். அது தலை வரை சென்று திரும்பி, பாம்பை விட்டு வெளியேறியதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>The lion and the score</source>
        <translation>சிங்கமும் புள்ளிகளும்</translation>
    </message>
    <message>
        <source>Here is a game much later. A blue hippo stands alone near your lion. Throw.</source>
        <translation>இது வெகுநேரம் ஆடிய பின் உள்ள நிலை. உங்கள் சிங்கத்தின் அருகே ஒரு நீல நீர்யானை தனியாக நிற்கிறது. உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>On a 0 your lion may move up to six squares, either way. Take the blue hippo for a point! A herd of two would be safe.</source>
        <translation>0 விழுந்தால் உங்கள் சிங்கம் எந்தத் திசையிலும் ஆறு கட்டம் வரை நகரலாம். நீல நீர்யானையைப் பிடித்து ஒரு புள்ளி பெறுங்கள்! இரண்டு சேர்ந்த மந்தையாக இருந்தால் பிடிக்க முடியாது.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head. Your lion has left it, so there is room for your hippo.</source>
        <translation>விலங்கு சரியாகத் தலையில் போய் நிற்க வேண்டும். உங்கள் சிங்கம் அங்கிருந்து நகர்ந்துவிட்டதால், நீர்யானைக்கு இடம் உள்ளது.</translation>
    </message>
    <message>
        <source>A 2 is just right. Move your hippo to the head, where it turns round.</source>
        <translation>சரியாக 2 விழுந்தது. நீர்யானையைத் தலைக்கு நகர்த்துங்கள். அங்கே அது திரும்பும்.</translation>
    </message>
    <message>
        <source>Your boar has been to the head and is nearly out. It needs an exact throw too.</source>
        <translation>உங்கள் பன்றி தலைக்குப் போய்வந்து, வெளியேறப் போகிறது. அதற்கும் சரியான எண் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>Another 2! Bring your boar out for a point.</source>
        <translation>மறுபடியும் 2! பன்றியை வெளியே கொண்டுவந்து ஒரு புள்ளி பெறுங்கள்.</translation>
    </message>
    <message>
        <source>Each animal still at home at the end costs a point. A lion under the sun can be taken by an animal, for three points.</source>
        <translation>இறுதியில் வீட்டிலேயே உள்ள ஒவ்வொரு விலங்குக்கும் ஒரு புள்ளி குறையும். சூரியனின் கீழ் உள்ள சிங்கத்தை ஒரு விலங்கு பிடிக்கலாம்; அதற்கு மூன்று புள்ளிகள்.</translation>
    </message>
    <message>
        <source>Most points wins. In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>அதிகப் புள்ளிகள் பெற்றவர் வெல்வார். நிஜ ஆட்டத்தில் உருட்டல்கள் அதிர்ஷ்டப்படி விழும். ‘புதியவர்’ மட்டக் கணினியுடன் ஆடத் தயாரா?</translation>
    </message>
    <message>
        <source>Shells and coins</source>
        <translation>சோழிகளும் காய்களும்</translation>
    </message>
    <message>
        <source>Vimanam is a race. You are Gold, and your three coins wait at home in the gold circle. Get them all to the gold tray first, and you win.</source>
        <translation>விமானம் ஒரு பந்தயம். நீங்கள் தங்கம். உங்கள் மூன்று காய்கள் தங்க வட்டமான வீட்டில் காத்திருக்கின்றன. அவற்றை முதலில் தங்கத் தட்டில் சேர்த்தால் வெற்றி.</translation>
    </message>
    <message>
        <source>Six shells tell you how far to go. Throw them now.</source>
        <translation>எவ்வளவு தூரம் செல்வது என்று ஆறு சோழிகள் சொல்லும். இப்போது உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Count the shells that show their toothy mouth: 3 are up. But a coin needs a 1 or a 5 to come in, so you must pass.</source>
        <translation>பல் போன்ற வாய் தெரிய மல்லாந்த சோழிகளை எண்ணுங்கள்: 3 உள்ளன. ஆனால் காயை இறக்க 1 அல்லது 5 வேண்டும்; எனவே முறையை விட வேண்டும்.</translation>
    </message>
    <message>
        <source>Blue came in with a 1, and then moved 2. Now try again.</source>
        <translation>நீலம் 1 போட்டுக் காயை இறக்கி, பிறகு 2 நகர்ந்தது. மீண்டும் முயலுங்கள்.</translation>
    </message>
    <message>
        <source>5 mouths are up! Bring a coin in, onto your first square.</source>
        <translation>5 மல்லாந்துள்ளன! உங்கள் முதல் கட்டத்தில் ஒரு காயை இறக்குங்கள்.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw. The table under the board reminds you. Throw again.</source>
        <translation>1, 5, 6 அல்லது 12 விழுந்தால் மீண்டும் உருட்டலாம். பலகையின் கீழுள்ள அட்டவணை இதை நினைவூட்டும். மீண்டும் உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Move your coin 4 squares along the arrows.</source>
        <translation>உங்கள் காயை அம்புகள் வழியே 4 கட்டம் நகர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>The gold line shows your route: over the bridge, once round the ring, and then inside it to your tray.</source>
        <translation>தங்கக் கோடு உங்கள் பாதை: பாலத்தைக் கடந்து, வளையத்தை ஒரு தடவை சுற்றி, உள்ளே நுழைந்து உங்கள் தட்டுக்குச் செல்லும்.</translation>
    </message>
    <message>
        <source>Blue goes round the ring the other way. So the two of you will meet head-on!</source>
        <translation>நீலம் வளையத்தை எதிர்த் திசையில் சுற்றும். எனவே இருவரும் நேருக்கு நேர் சந்திப்பீர்கள்!</translation>
    </message>
    <message>
        <source>Cuts and the gate</source>
        <translation>வெட்டுதலும் வாசலும்</translation>
    </message>
    <message>
        <source>Here is a game a little later. A coin that lands on the other player’s coin cuts it, and sends it home. Look out: Blue is coming!</source>
        <translation>இது சற்று நேரம் ஆடிய பின் உள்ள நிலை. எதிரிக் காயின் கட்டத்தில் போய் நிற்கும் காய் அதை வெட்டி வீட்டுக்கு அனுப்பும். கவனம்: நீலம் வருகிறது!</translation>
    </message>
    <message>
        <source>Blue throws.</source>
        <translation>நீலம் உருட்டுகிறது.</translation>
    </message>
    <message>
        <source>Blue landed on your coin, but nothing happened. A square with a flower is safe, and nobody is cut there.</source>
        <translation>நீலம் உங்கள் காயின் கட்டத்துக்கு வந்தும் ஒன்றும் ஆகவில்லை. பூ உள்ள கட்டம் பாதுகாப்பான மலை; அங்கே யாரையும் வெட்ட முடியாது.</translation>
    </message>
    <message>
        <source>Your other coin waits near the gold bar with a lock. That is your gate, and it stays shut until you have cut a coin. Throw.</source>
        <translation>உங்கள் இன்னொரு காய் பூட்டு போட்ட தங்கத் தடுப்பின் அருகே காத்திருக்கிறது. அதுதான் உங்கள் வாசல். நீங்கள் ஒரு காயை வெட்டும் வரை அது மூடியிருக்கும். உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>A 4! That blue coin is not on a flower. Land on it to cut it.</source>
        <translation>4 விழுந்தது! அந்த நீலக் காய் பூவின் மேல் இல்லை. அங்கே சென்று அதை வெட்டுங்கள்.</translation>
    </message>
    <message>
        <source>The blue coin goes home, and your gate is open for good. A cut also earns another throw.</source>
        <translation>நீலக் காய் வீட்டுக்குப் போகிறது. உங்கள் வாசல் இனி எப்போதும் திறந்திருக்கும். வெட்டினால் மீண்டும் உருட்டவும் செய்யலாம்.</translation>
    </message>
    <message>
        <source>Now your front coin can use this 3 to go through the gate.</source>
        <translation>இப்போது உங்கள் முன் காய் இந்த 3-ஐ வைத்து வாசலில் நுழையலாம்.</translation>
    </message>
    <message>
        <source>Inside the ring, your coin is nearly at the end. Blue still needs a cut to open the blue gate.</source>
        <translation>வளையத்துக்குள் உங்கள் காய் முடிவை நெருங்கிவிட்டது. நீலம் இதுவரை வெட்டவில்லை; ஒரு காயை வெட்டினால்தான் நீல வாசல் திறக்கும்.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>பழமாக்குதல்</translation>
    </message>
    <message>
        <source>Two of your coins are in the tray, and the last one is close. Throw.</source>
        <translation>உங்கள் இரண்டு காய்கள் தட்டில் உள்ளன; கடைசிக் காய் நெருங்கிவிட்டது. உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 12! Move your coin past the end and into the tray. This is called bearing off.</source>
        <translation>எதுவும் மல்லாக்கவில்லை; அதன் மதிப்பு 12! காயை முடிவைத் தாண்டித் தட்டுக்கு நகர்த்துங்கள். இதுதான் பழமாக்குதல்.</translation>
    </message>
    <message>
        <source>You win! In this quick game any big throw bears a coin off. In the classic game you need the exact number.</source>
        <translation>வென்றுவிட்டீர்கள்! இந்த விரைவு ஆட்டத்தில் எந்தப் பெரிய எண்ணுக்கும் காய் பழமாகும். மரபு ஆட்டத்தில் சரியான எண் வேண்டும்.</translation>
    </message>
    <message>
        <source>Good choices</source>
        <translation>நல்ல தேர்வுகள்</translation>
    </message>
    <message>
        <source>In a real game, you choose which coin to move. Here are three choices that come up often. Throw.</source>
        <translation>நிஜ ஆட்டத்தில் எந்தக் காயை நகர்த்துவது என்று நீங்களே தேர்வு செய்வீர்கள். அடிக்கடி வரும் மூன்று தேர்வுகள் இதோ. உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>A 5! You can bring a coin in, or move your front coin. Which is better?</source>
        <translation>5 விழுந்தது! ஒரு காயை இறக்கலாம், அல்லது முன் காயை நகர்த்தலாம். எது நல்லது?</translation>
    </message>
    <message>
        <source>Yes, bring coins in. Only a 1 or a 5 can do it, and more coins give you more chances to cut. Throw again.</source>
        <translation>ஆம், காய்களை இறக்குங்கள். 1 அல்லது 5 விழுந்தால்தான் அது முடியும்; காய்கள் கூடினால் வெட்டும் வாய்ப்பும் கூடும். மீண்டும் உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>A 3. Your gate is still shut. Which coin should move?</source>
        <translation>3 விழுந்தது. உங்கள் வாசல் இன்னும் மூடியுள்ளது. எந்தக் காய் நகர வேண்டும்?</translation>
    </message>
    <message>
        <source>Yes. Do not run to a shut gate. A coin that waits there has gone past the coins that it could have cut.</source>
        <translation>ஆம். மூடிய வாசலை நோக்கி ஓடாதீர்கள். அங்கே காத்திருக்கும் காய், வெட்டியிருக்கக்கூடிய காய்களைக் கடந்து வந்திருக்கும்.</translation>
    </message>
    <message>
        <source>Now a blue coin is close behind you. Throw.</source>
        <translation>இப்போது ஒரு நீலக் காய் உங்களுக்குப் பின்னால் நெருங்கிவிட்டது. உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>A 2. Which move keeps you safer?</source>
        <translation>2 விழுந்தது. எந்த நகர்வு அதிகப் பாதுகாப்பானது?</translation>
    </message>
    <message>
        <source>Yes. Most throws are 2, 3 or 4. So keep off the squares that are 2 to 4 ahead of an opponent, unless they have a flower.</source>
        <translation>ஆம். பெரும்பாலும் 2, 3 அல்லது 4 தான் விழும். எனவே எதிரிக்கு 2 முதல் 4 கட்டம் முன்னால், பூ இல்லாத கட்டங்களில் நிற்காதீர்கள்.</translation>
    </message>
    <message>
        <source>Are you ready for a quick game against the beginner computer? A coach will speak up if you miss a much better move.</source>
        <translation>‘புதியவர்’ மட்டக் கணினியுடன் ஒரு விரைவு ஆட்டம் ஆடத் தயாரா? நீங்கள் ஆடியதைவிட மிக நல்ல நகர்வு இருந்தால் பயிற்சியாளர் சொல்வார்.</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>தொடங்குதல்</translation>
    </message>
    <message>
        <source>All of Gold&apos;s coins are at home. What is the chance that Gold&apos;s next throw brings one onto the board?</source>
        <translation>தங்கத்தின் எல்லாக் காய்களும் வீட்டில் உள்ளன. அடுத்த உருட்டலில் தங்கம் ஒரு காயைப் பலகையில் இறக்கும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in. Of the 64 patterns of the shells, 6 make a 1 and 6 make a 5. So the chance is 12 in 64, which is 3/16, or about 19%.</source>
        <translation>1 அல்லது 5 விழுந்தால்தான் காய் இறங்கும். சோழிகளின் 64 அமைப்புகளில், 6 அமைப்புகள் 1-ஐயும் 6 அமைப்புகள் 5-ஐயும் தரும். எனவே வாய்ப்பு 64-இல் 12. அதாவது 3/16, சுமார் 19%.</translation>
    </message>
    <message>
        <source>The chance of a cut</source>
        <translation>வெட்டும் வாய்ப்பு</translation>
    </message>
    <message>
        <source>Blue is about to throw. What is the chance that this throw cuts Gold&apos;s coin on step 13?</source>
        <translation>நீலம் உருட்டப் போகிறது. இந்த உருட்டல் படி 13-இல் உள்ள தங்கக் காயை வெட்டும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>Blue needs a 3. Of the 64 patterns of the shells, 20 have 3 mouths up. So the chance is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>நீலத்துக்கு 3 வேண்டும். சோழிகளின் 64 அமைப்புகளில், 20 அமைப்புகளில் 3 மல்லாந்திருக்கும். எனவே வாய்ப்பு 64-இல் 20. அதாவது 5/16, சுமார் 31%.</translation>
    </message>
    <message>
        <source>Is nearer more dangerous?</source>
        <translation>அருகில் இருந்தால் அதிக ஆபத்தா?</translation>
    </message>
    <message>
        <source>Which move is safer?</source>
        <translation>எந்த நகர்வு அதிகப் பாதுகாப்பானது?</translation>
    </message>
    <message>
        <source>Gold has thrown a 2, and can move the coin on step 8 or the coin on step 12. Which move is safer from Blue&apos;s next throw?</source>
        <translation>தங்கத்துக்கு 2 விழுந்துள்ளது. படி 8-இல் உள்ள காயையோ படி 12-இல் உள்ள காயையோ நகர்த்தலாம். நீலத்தின் அடுத்த உருட்டலிலிருந்து எந்த நகர்வு அதிகப் பாதுகாப்பு தரும்?</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Then only a 6 cuts, and that comes 1 time in 64. After moving from 12 to 14, a 2 cuts, and that comes 15 times in 64.</source>
        <translation>8-இலிருந்து 10-க்கு நகர்த்துங்கள். அப்போது 6 மட்டுமே வெட்டும்; அது 64-இல் 1 தடவை விழும். 12-இலிருந்து 14-க்கு நகர்த்தினால் 2 வெட்டும்; அது 64-இல் 15 தடவை விழும்.</translation>
    </message>
    <message>
        <source>The tempting safe square</source>
        <translation>ஆசை காட்டும் மலை</translation>
    </message>
    <message>
        <source>Gold has thrown a 3. The coin on step 9 can land on a safe square. Is that the safest move against Blue&apos;s next throw?</source>
        <translation>தங்கத்துக்கு 3 விழுந்துள்ளது. படி 9-இல் உள்ள காய் மலை ஏறலாம். நீலத்தின் அடுத்த உருட்டலுக்கு எதிராக அதுதான் மிகப் பாதுகாப்பான நகர்வா?</translation>
    </message>
    <message>
        <source>No. Moving from 9 to 12 leaves the other coin in the open, where a 2 cuts it 15 times in 64. Moving from 13 to 16 jumps past Blue&apos;s coin, which cannot turn back, so the chance of a cut on the next throw is 0.</source>
        <translation>இல்லை. 9-இலிருந்து 12-க்கு நகர்ந்தால் மற்ற காய்க்குப் பாதுகாப்பு இல்லை; 2 விழுந்து, 64-இல் 15 தடவை அது வெட்டுப்படும். 13-இலிருந்து 16-க்கு நகர்ந்தால் நீலக் காயைத் தாண்டிவிடலாம். நீலக் காய் திரும்பி வர முடியாது; எனவே அடுத்த உருட்டலில் வெட்டுப்படும் வாய்ப்பு 0.</translation>
    </message>
    <message>
        <source>Two hunters</source>
        <translation>இரண்டு வேட்டைக்காரர்கள்</translation>
    </message>
    <message>
        <source>One coin needs a 2 and the other needs a 4. Each of those comes 15 times in 64, and a throw cannot be both, so we add them. The chance is 30 in 64, which is 15/32, or about 47%.</source>
        <translation>ஒரு காய்க்கு 2 வேண்டும்; மற்றதற்கு 4. ஒவ்வொன்றும் 64-இல் 15 தடவை விழும். ஒரே உருட்டலில் இரண்டும் விழாது; எனவே கூட்டுகிறோம். வாய்ப்பு 64-இல் 30. அதாவது 15/32, சுமார் 47%.</translation>
    </message>
    <message>
        <source>Do not forget the extra throw</source>
        <translation>கூடுதல் உருட்டலை மறக்காதீர்கள்</translation>
    </message>
    <message>
        <source>Blue can cut Gold&apos;s last coin with a 2. Is there another way to cut it in this turn? What is the chance for the whole turn?</source>
        <translation>2 விழுந்தால் தங்கத்தின் கடைசிக் காயை நீலம் வெட்டலாம். நீலத்தின் இந்த முறை முடிவதற்குள் அதை வெட்ட வேறு வழி உண்டா? முறை முழுவதற்கும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>Yes: a 1 earns another throw, so a 1 and then a 1 cuts it too. The next throw alone cuts 15 times in 64, or about 23%. With the extra throw the chance grows to 249/1024, or about 24%.</source>
        <translation>உண்டு: 1 விழுந்தால் மீண்டும் உருட்டலாம்; எனவே 1, பிறகு 1 விழுந்தாலும் வெட்டலாம். அடுத்த உருட்டல் மட்டும் 64-இல் 15 தடவை, சுமார் 23%, வெட்டும். கூடுதல் உருட்டலுடன் வாய்ப்பு 249/1024, சுமார் 24%, ஆகிறது.</translation>
    </message>
    <message>
        <source>Why can this coin not move?</source>
        <translation>இந்தக் காய் ஏன் நகர முடியாது?</translation>
    </message>
    <message>
        <source>Gold has thrown a 3, and nothing stands in front of the coin on step 28. Why must Gold pass?</source>
        <translation>தங்கத்துக்கு 3 விழுந்துள்ளது. படி 28-இல் உள்ள காய்க்கு முன்னால் எதுவும் இல்லை. தங்கம் ஏன் முறையை விட வேண்டும்?</translation>
    </message>
    <message>
        <source>Gold has not cut a coin yet, so Gold&apos;s gate is shut, and no coin may land on step 30 or beyond. The coins at home cannot move either, because they need a 1 or a 5.</source>
        <translation>தங்கம் இன்னும் காயை வெட்டாததால் அதன் வாசல் மூடியுள்ளது. எந்தக் காயும் படி 30-க்கோ அதற்கு அப்பாலோ செல்ல முடியாது. வீட்டில் உள்ள காய்களும் நகர முடியாது; அவற்றுக்கு 1 அல்லது 5 வேண்டும்.</translation>
    </message>
    <message>
        <source>A truce</source>
        <translation>சமாதானம்</translation>
    </message>
    <message>
        <source>Nobody has cut a coin, so both gates are shut. Gold has thrown a 2. What happens if Gold moves the coin on step 16?</source>
        <translation>யாரும் காயை வெட்டாததால் இரு வாசல்களும் மூடியுள்ளன. தங்கத்துக்கு 2 விழுந்துள்ளது. படி 16-இல் உள்ள காயைத் தங்கம் நகர்த்தினால் என்ன ஆகும்?</translation>
    </message>
    <message>
        <source>It goes from 16 to 18, and now the two sides have passed each other. Nobody could ever cut, so the game could never end. There is a truce, and both gates open.</source>
        <translation>அது 16-இலிருந்து 18-க்குச் செல்லும். இப்போது இரு தரப்புகளும் ஒன்றையொன்று கடந்துவிட்டன. இனி யாரும் வெட்ட முடியாது; ஆட்டம் முடிவுக்கே வராது. எனவே சமாதானம் ஏற்பட்டு, இரு வாசல்களும் திறக்கும்.</translation>
    </message>
    <message>
        <source>So near the end</source>
        <translation>முடிவுக்கு மிக அருகில்</translation>
    </message>
    <message>
        <source>Gold&apos;s last coin is on step 59, and Gold has thrown a 4. Why has Gold not won? What is the chance of winning with a single throw from here?</source>
        <translation>தங்கத்தின் கடைசிக் காய் படி 59-இல் உள்ளது; 4 விழுந்துள்ளது. தங்கம் ஏன் வெல்லவில்லை? இங்கிருந்து ஒரே உருட்டலில் வெல்லும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>A coin needs an exact throw to leave the board, and a 4 is too big. This coin needs a 3. The chance of that is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>காய் பழமாகச் சரியான எண் விழ வேண்டும்; 4 அதைவிடப் பெரியது. இந்தக் காய்க்கு 3 வேண்டும். அதன் வாய்ப்பு 64-இல் 20. அதாவது 5/16, சுமார் 31%.</translation>
    </message>
    <message>
        <source>Safety in pairs</source>
        <translation>ஜோடியின் பாதுகாப்பு</translation>
    </message>
    <message>
        <source>This is Amdavad, with four shells. Gold has a pair on step 5 and a single token on step 6. Which can Blue&apos;s next throw kill?</source>
        <translation>இது நான்கு சோழிகளுடன் ஆடும் அம்தாவாத். தங்கத்துக்குப் படி 5-இல் ஒரு ஜோடியும் படி 6-இல் ஒரு தனிக் காயும் உள்ளன. நீலத்தின் அடுத்த உருட்டல் எதை வெட்ட முடியும்?</translation>
    </message>
    <message>
        <source>Only the single token. A pair cannot be killed, so its risk is 0. The token on step 6 is killed by a 3, which comes 4 times in 16. That is 1/4, or 25%.</source>
        <translation>தனிக் காயை மட்டுமே. ஜோடியை வெட்ட முடியாது; அதன் ஆபத்து 0. படி 6-இல் உள்ள காய் 3 விழுந்தால் வெட்டுப்படும்; அது 16-இல் 4 தடவை விழும். அதாவது 1/4, அல்லது 25%.</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>எந்த எண் அதிகம் விழும்?</translation>
    </message>
    <message>
        <source>Play, guess, throw real shells, and find out why by counting.</source>
        <translation>ஆடுங்கள், ஊகியுங்கள், நிஜச் சோழிகளை உருட்டுங்கள்; எண்ணிப் பார்த்துக் காரணம் அறியுங்கள்.</translation>
    </message>
    <message>
        <source>Each pair needs a tally sheet, a pencil and six cowrie shells. Six dice will do: count a 1, 3 or 5 as a mouth up.</source>
        <translation>ஒவ்வோர் இணைக்கும் ஓர் எண்ணிக்கைத் தாள், ஒரு பென்சில், ஆறு சோழிகள் வேண்டும். ஆறு பகடைகளும் போதும்: 1, 3 அல்லது 5 விழுந்தால் மல்லாந்ததாக எண்ணுங்கள்.</translation>
    </message>
    <message>
        <source>Where the game is from</source>
        <translation>ஆட்டம் பிறந்த இடம்</translation>
    </message>
    <message>
        <source>Read the slides together. Ask who plays a board game at home, and what they throw.</source>
        <translation>திரையில் உள்ளதைச் சேர்ந்து படியுங்கள். வீட்டில் யார் பலகை ஆட்டம் ஆடுகிறார்கள், எதை உருட்டுகிறார்கள் என்று கேளுங்கள்.</translation>
    </message>
    <message>
        <source>Vimanam is a race game from South India. Two sides race their coins by throwing six cowrie shells.</source>
        <translation>விமானம் ஒரு தென்னிந்தியப் பந்தய ஆட்டம். இரு தரப்புகள் ஆறு சோழிகளை உருட்டித் தங்கள் காய்களை ஓட்டும்.</translation>
    </message>
    <message>
        <source>Some boards are made of cloth. A king of Mysore loved board games, and games are painted on the walls of a palace there.</source>
        <translation>சில பலகைகள் துணியால் ஆனவை. மைசூர் அரசர் ஒருவருக்குப் பலகை ஆட்டங்கள் மிகவும் பிடிக்கும். அங்குள்ள ஓர் அரண்மனைச் சுவர்களில் ஆட்டங்கள் வரையப்பட்டுள்ளன.</translation>
    </message>
    <message>
        <source>Some families throw shells, and some throw stick dice. What do you throw when you play at home?</source>
        <translation>சில குடும்பங்கள் சோழிகளை உருட்டும்; சில குடும்பங்கள் தாயக்கட்டைகளை உருட்டும். வீட்டில் ஆடும்போது நீங்கள் எதை உருட்டுவீர்கள்?</translation>
    </message>
    <message>
        <source>The four rules</source>
        <translation>நான்கு விதிகள்</translation>
    </message>
    <message>
        <source>Read each rule aloud, and point at its picture.</source>
        <translation>ஒவ்வொரு விதியையும் உரக்கப் படித்து, அதன் படத்தைக் காட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Rule 1. Count the shells that land mouth up, and move one coin that far. None up counts 12.</source>
        <translation>விதி 1: மல்லாந்த சோழிகளை எண்ணி, ஒரு காயை அத்தனை கட்டம் நகர்த்துங்கள். எதுவும் மல்லாக்காவிட்டால் 12.</translation>
    </message>
    <message>
        <source>Rule 2. A 1 or a 5 brings a coin in. A 1, 5, 6 or 12 earns another throw.</source>
        <translation>விதி 2: 1 அல்லது 5 விழுந்தால் காயை இறக்கலாம். 1, 5, 6 அல்லது 12 விழுந்தால் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>Rule 3. Land on the other team’s coin to cut it and send it home. The flowers are safe.</source>
        <translation>விதி 3: எதிரணிக் காயின் கட்டத்தில் போய் நின்று அதை வெட்டி வீட்டுக்கு அனுப்புங்கள். பூக்கள் பாதுகாப்பான மலைகள்.</translation>
    </message>
    <message>
        <source>Rule 4. Your gate opens with your first cut. The first team with all three coins off wins.</source>
        <translation>விதி 4: முதல் வெட்டில் உங்கள் வாசல் திறக்கும். மூன்று காய்களையும் முதலில் பழமாக்கும் அணி வெல்லும்.</translation>
    </message>
    <message>
        <source>Two teams play</source>
        <translation>இரு அணிகள் ஆடும்</translation>
    </message>
    <message>
        <source>The screen says whose throw it is. Forward throws, back marks another move, and forward plays it. To stop early, press back before a throw. The game is kept.</source>
        <translation>யார் உருட்ட வேண்டும் என்று திரை சொல்லும். ‘முன்’ உருட்டும்; ‘பின்’ வேறு நகர்வைக் குறிக்கும்; ‘முன்’ அதை ஆடும். பாதியில் நிறுத்த, உருட்டுவதற்கு முன்பு ‘பின்’ அழுத்துங்கள். ஆட்டம் சேமிக்கப்படும்.</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in, and those come about once in five throws.</source>
        <translation>1 அல்லது 5 விழுந்தால்தான் காய் இறங்கும். அவை சுமார் ஐந்து உருட்டலுக்கு ஒரு தடவை விழும்.</translation>
    </message>
    <message>
        <source>Was it hard to bring a coin in? Which throws did we see most?</source>
        <translation>காயை இறக்குவது கடினமாக இருந்ததா? எந்த எண்கள் அதிகம் விழுந்தன?</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>ஊகம்</translation>
    </message>
    <message>
        <source>Take a show of hands for each throw, and type the counts.</source>
        <translation>ஒவ்வோர் எண்ணுக்கும் கை உயர்த்தச் சொல்லி, எண்ணிக்கைகளை எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Pairs throw</source>
        <translation>இணைகள் உருட்டல்</translation>
    </message>
    <message>
        <source>Hand out the numbered sheets, and start the clock. Go on to the table, and type each pair’s counts in its own row as it finishes.</source>
        <translation>எண்ணிட்ட தாள்களைக் கொடுத்து, கடிகாரத்தைத் தொடங்குங்கள். அட்டவணைக்குச் சென்று, ஒவ்வோர் இணையும் முடித்ததும் அதன் எண்ணிக்கைகளை அதன் வரிசையில் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Throw and tally! When you finish, tell us your sheet’s number and your counts.</source>
        <translation>உருட்டிக் குறியிடுங்கள்! முடித்ததும் உங்கள் தாளின் எண்ணையும் எண்ணிக்கைகளையும் சொல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Pool the results</source>
        <translation>முடிவுகளைச் சேர்த்தல்</translation>
    </message>
    <message>
        <source>Ask whether the class guessed right, and why one pair’s counts differ from the chart.</source>
        <translation>வகுப்பின் ஊகம் சரியா என்றும், ஓர் இணையின் எண்ணிக்கைகள் வரைபடத்திலிருந்து ஏன் வேறுபடுகின்றன என்றும் கேளுங்கள்.</translation>
    </message>
    <message>
        <source>With fair shells, 3 mouths up is the commonest. A few throws vary a lot, and many throws settle down.</source>
        <translation>சீரான சோழிகளில் 3 மல்லாப்பதே அதிகம். உருட்டல்கள் குறைவென்றால் முடிவு மிகவும் மாறும்; அதிகமென்றால் நிலைப்படும்.</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>வழிகளை எண்ணுதல்</translation>
    </message>
    <message>
        <source>Ask in how many ways no shell can be up, then one, then two. Pairs fill in the table of the ways. Forward reveals each column.</source>
        <translation>எந்தச் சோழியும் மல்லாக்காமல் இருக்க எத்தனை வழிகள், பிறகு ஒன்று, இரண்டு மல்லாக்க எத்தனை என்று கேளுங்கள். இணைகள் வழிகளின் அட்டவணையை நிரப்பட்டும். ‘முன்’ ஒவ்வொரு நெடுவரிசையாகக் காட்டும்.</translation>
    </message>
    <message>
        <source>1, 6, 15, 20, 15, 6 and 1, which make 64. Three is commonest because it has the most ways.</source>
        <translation>1, 6, 15, 20, 15, 6, 1; மொத்தம் 64. மூன்றுக்கே அதிக வழிகள் இருப்பதால் அதுவே அதிகம் விழும்.</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>நம் சோழிகள் சீரானவையா?</translation>
    </message>
    <message>
        <source>Take a vote, and then reveal the answer.</source>
        <translation>வாக்கெடுத்து, பிறகு விடையைக் காட்டுங்கள்.</translation>
    </message>
    <message>
        <source>If 50% lies inside the range, our throws give no reason to doubt the shells. That does not prove that they are fair.</source>
        <translation>காட்டப்படும் வரம்புக்குள் 50% இருந்தால், சோழிகளைச் சந்தேகிக்க நம் உருட்டல்கள் காரணம் தரவில்லை. ஆனால் அவை சீரானவை என்று இது நிரூபிக்காது.</translation>
    </message>
    <message>
        <source>Pairs count how far away Blue would be after each move, and look up the ways of that throw.</source>
        <translation>ஒவ்வொரு நகர்வுக்குப் பிறகும் நீலம் எவ்வளவு தொலைவில் இருக்கும் என்று இணைகள் எண்ணி, அந்த எண்ணின் வழிகளைப் பார்க்கட்டும்.</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Its risk is 1 in 64, and the other move’s is 15 in 64.</source>
        <translation>8-இலிருந்து 10-க்கு நகர்த்துங்கள். அதன் ஆபத்து 64-இல் 1; மற்ற நகர்வின் ஆபத்து 64-இல் 15.</translation>
    </message>
    <message>
        <source>Why is 3 the commonest throw? Tell your partner in one sentence.</source>
        <translation>ஏன் 3 அதிகம் விழுகிறது? உங்கள் கூட்டாளியிடம் ஒரே வாக்கியத்தில் சொல்லுங்கள்.</translation>
    </message>
    <message>
        <source>More patterns of the shells make a 3 than any other throw.</source>
        <translation>வேறு எந்த எண்ணையும்விட 3-ஐத் தரும் சோழி அமைப்புகளே அதிகம்.</translation>
    </message>
    <message>
        <source>How big is the risk?</source>
        <translation>ஆபத்து எவ்வளவு?</translation>
    </message>
    <message>
        <source>Use the ways of each throw to find the safer move.</source>
        <translation>ஒவ்வோர் எண்ணின் வழிகளையும் வைத்து, அதிகப் பாதுகாப்பான நகர்வைக் கண்டுபிடியுங்கள்.</translation>
    </message>
    <message>
        <source>Each pair needs the worksheets and a pencil. Teach the first lesson before this one.</source>
        <translation>ஒவ்வோர் இணைக்கும் பயிற்சித்தாள்களும் பென்சிலும் வேண்டும். இதற்கு முன் முதல் பாடத்தை நடத்துங்கள்.</translation>
    </message>
    <message>
        <source>Remember the game</source>
        <translation>ஆட்டத்தை நினைவுகூர்தல்</translation>
    </message>
    <message>
        <source>Ask for each rule before you read it.</source>
        <translation>ஒவ்வொரு விதியையும் படிக்கும் முன், அதை மாணவர்களையே சொல்லச் சொல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Remember the ways</source>
        <translation>வழிகளை நினைவுகூர்தல்</translation>
    </message>
    <message>
        <source>Ask for each column before you reveal it.</source>
        <translation>ஒவ்வொரு நெடுவரிசையையும் காட்டும் முன், அதில் என்ன வரும் என்று மாணவர்களிடம் கேளுங்கள்.</translation>
    </message>
    <message>
        <source>From ways to a chance</source>
        <translation>வழிகளிலிருந்து வாய்ப்பு</translation>
    </message>
    <message>
        <source>Pairs count the squares between the coins, and look up the ways of that throw.</source>
        <translation>காய்களுக்கு இடையிலான தூரத்தை இணைகள் கட்டங்களில் எண்ணி, அந்த எண்ணின் வழிகளைப் பார்க்கட்டும்.</translation>
    </message>
    <message>
        <source>Bringing a coin in: 12 in 64. The cut: 20 in 64.</source>
        <translation>காயை இறக்க: 64-இல் 12. வெட்ட: 64-இல் 20.</translation>
    </message>
    <message>
        <source>The risk to a coin is the chance that it is cut. Count the squares, and then count the ways.</source>
        <translation>ஒரு காய் வெட்டுப்படும் வாய்ப்பே அதன் ஆபத்து. கட்டங்களை எண்ணுங்கள்; பிறகு வழிகளை எண்ணுங்கள்.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>அருகிலா, தொலைவிலா?</translation>
    </message>
    <message>
        <source>Take a vote before anyone counts.</source>
        <translation>யாரும் எண்ணும் முன் வாக்கெடுங்கள்.</translation>
    </message>
    <message>
        <source>The further coin: 20 in 64, against 6 in 64.</source>
        <translation>தொலைவில் உள்ள காய்: 64-இல் 20; மற்றதற்கு 64-இல் 6.</translation>
    </message>
    <message>
        <source>Adding the ways</source>
        <translation>வழிகளைக் கூட்டுதல்</translation>
    </message>
    <message>
        <source>Ask whether one throw can be both a 2 and a 4.</source>
        <translation>ஒரே உருட்டலில் 2, 4 இரண்டும் விழ முடியுமா என்று கேளுங்கள்.</translation>
    </message>
    <message>
        <source>It cannot, so we add: 15 and 15 make 30 in 64.</source>
        <translation>முடியாது; எனவே கூட்டுகிறோம்: 15 + 15, அதாவது 64-இல் 30.</translation>
    </message>
    <message>
        <source>Choose the safer move</source>
        <translation>அதிகப் பாதுகாப்பான நகர்வு எது?</translation>
    </message>
    <message>
        <source>Pairs work out the risk after each move, and then vote.</source>
        <translation>ஒவ்வொரு நகர்வுக்குப் பிறகும் உள்ள ஆபத்தை இணைகள் கணக்கிட்டு, பிறகு வாக்களிக்கட்டும்.</translation>
    </message>
    <message>
        <source>First, 8 to 10, with a risk of 1 in 64. Then 13 to 16, with no risk at all.</source>
        <translation>முதலில் 8-இலிருந்து 10; ஆபத்து 64-இல் 1. அடுத்து 13-இலிருந்து 16; ஆபத்தே இல்லை.</translation>
    </message>
    <message>
        <source>Play with the risk in view</source>
        <translation>ஆபத்தைப் பார்த்து ஆடுதல்</translation>
    </message>
    <message>
        <source>Before each choice, the team says which move is safer, and why. To stop early, press back before a throw.</source>
        <translation>ஒவ்வொரு தேர்வுக்கும் முன்பு, எந்த நகர்வு அதிகப் பாதுகாப்பானது, ஏன் என்று அணி சொல்லட்டும். பாதியில் நிறுத்த, உருட்டுவதற்கு முன்பு ‘பின்’ அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>What did we learn?</source>
        <translation>என்ன கற்றோம்?</translation>
    </message>
    <message>
        <source>Let pairs talk before you show the answer.</source>
        <translation>விடையைக் காட்டும் முன் இணைகளைப் பேச விடுங்கள்.</translation>
    </message>
    <message>
        <source>Yes. A small risk is not zero, so one unlucky throw does not make a good choice bad.</source>
        <translation>ஆம். சிறிய ஆபத்து என்பது பூச்சியம் அல்ல. ஓர் உருட்டல் பாதகமாக விழுந்ததால் நல்ல தேர்வு தவறாகிவிடாது.</translation>
    </message>
    <message>
        <source>You choose the safer move, and your coin is still cut. Was it a good choice?</source>
        <translation>அதிகப் பாதுகாப்பான நகர்வைத் தேர்ந்தும் உங்கள் காய் வெட்டுப்படுகிறது. அது நல்ல தேர்வுதானா?</translation>
    </message>
    <message>
        <source>A coin is on step 7. It moves 5, then 6, then 3. Which step is it on now?</source>
        <translation>ஒரு காய் படி 7-இல் உள்ளது. அது 5, பிறகு 6, பிறகு 3 நகர்கிறது. இப்போது எந்தப் படியில் உள்ளது?</translation>
    </message>
    <message>
        <source>21, because 7 + 5 + 6 + 3 = 21.</source>
        <translation>21. ஏனெனில் 7 + 5 + 6 + 3 = 21.</translation>
    </message>
    <message>
        <source>Three shells can each land mouth up or mouth down. How many different patterns can they make?</source>
        <translation>மூன்று சோழிகளில் ஒவ்வொன்றும் மல்லாந்தோ கவிழ்ந்தோ விழலாம். எத்தனை வெவ்வேறு அமைப்புகள் வரும்?</translation>
    </message>
    <message>
        <source>8, because 2 × 2 × 2 = 8.</source>
        <translation>8. ஏனெனில் 2 × 2 × 2 = 8.</translation>
    </message>
    <message>
        <source>Six shells make 64 patterns. How many patterns do seven shells make?</source>
        <translation>ஆறு சோழிகளுக்கு 64 அமைப்புகள். ஏழு சோழிகளுக்கு எத்தனை?</translation>
    </message>
    <message>
        <source>128, because 64 × 2 = 128. The new shell can land two ways with each old pattern.</source>
        <translation>128. ஏனெனில் 64 × 2 = 128. ஒவ்வொரு பழைய அமைப்புடனும் புதிய சோழி இரண்டு வழிகளில் விழலாம்.</translation>
    </message>
    <message>
        <source>What comes next: 1, 3, 6, 10, 15?</source>
        <translation>அடுத்து வருவது என்ன: 1, 3, 6, 10, 15?</translation>
    </message>
    <message>
        <source>21, because the jumps grow by one and 15 + 6 = 21.</source>
        <translation>21. ஏனெனில் இடைவெளி ஒவ்வொரு தடவையும் ஒன்று கூடுகிறது; 15 + 6 = 21.</translation>
    </message>
    <message>
        <source>Five players each shake hands once with every other player. How many handshakes is that?</source>
        <translation>ஐந்து பேரில் ஒவ்வொருவரும் மற்ற எல்லோருடனும் ஒரு தடவை கைகுலுக்குகிறார்கள். மொத்தம் எத்தனை கைகுலுக்கல்கள்?</translation>
    </message>
    <message>
        <source>10, because 4 + 3 + 2 + 1 = 10.</source>
        <translation>10. ஏனெனில் 4 + 3 + 2 + 1 = 10.</translation>
    </message>
    <message>
        <source>Two bowls hold 30 shells between them. One holds 6 more than the other. How many are in the fuller bowl?</source>
        <translation>இரண்டு கிண்ணங்களில் மொத்தம் 30 சோழிகள். ஒன்றில் மற்றதைவிட 6 அதிகம். அதிகம் உள்ள கிண்ணத்தில் எத்தனை?</translation>
    </message>
    <message>
        <source>18, because 18 + 12 = 30 and 18 − 12 = 6.</source>
        <translation>18. ஏனெனில் 18 + 12 = 30; 18 − 12 = 6.</translation>
    </message>
    <message>
        <source>I think of a number, double it and add 7. I get 31. What was my number?</source>
        <translation>ஓர் எண்ணை நினைத்து, இரட்டிப்பாக்கி, 7 கூட்டினேன். 31 வந்தது. நான் நினைத்த எண் என்ன?</translation>
    </message>
    <message>
        <source>12, because 12 × 2 + 7 = 31.</source>
        <translation>12. ஏனெனில் 12 × 2 + 7 = 31.</translation>
    </message>
    <message>
        <source>A bag holds 5 gold coins and 5 blue coins. With your eyes shut, how many must you take to be sure of two of one colour?</source>
        <translation>ஒரு பையில் 5 தங்கக் காய்களும் 5 நீலக் காய்களும் உள்ளன. ஒரே நிறத்தில் இரண்டு உறுதியாகக் கிடைக்க, கண்ணை மூடி எத்தனை எடுக்க வேண்டும்?</translation>
    </message>
    <message>
        <source>3. The first two may differ, but the third must match one of them.</source>
        <translation>3. முதல் இரண்டும் வேறுபடலாம்; ஆனால் மூன்றாவது அவற்றில் ஒன்றின் நிறமாகவே இருக்கும்.</translation>
    </message>
    <message>
        <source>In a race you overtake the runner in second place. Which place are you in now?</source>
        <translation>ஓட்டப் பந்தயத்தில் இரண்டாவதாக ஓடுபவரை முந்துகிறீர்கள். இப்போது நீங்கள் எத்தனையாவது?</translation>
    </message>
    <message>
        <source>Second. The leader is still ahead of you.</source>
        <translation>இரண்டாவது. முதலில் ஓடுபவர் இன்னும் உங்களுக்கு முன்னால்தான் இருக்கிறார்.</translation>
    </message>
    <message>
        <source>A square board has 5 rows of 5 squares. How many squares touch its outer edge?</source>
        <translation>ஒரு சதுரப் பலகையில் 5 வரிசைகள்; வரிசைக்கு 5 கட்டங்கள். எத்தனை கட்டங்கள் வெளி விளிம்பைத் தொடும்?</translation>
    </message>
    <message>
        <source>16, because the middle has 3 × 3 = 9 squares and 25 − 9 = 16.</source>
        <translation>16. ஏனெனில் நடுவில் 3 × 3 = 9 கட்டங்கள்; 25 − 9 = 16.</translation>
    </message>
    <message>
        <source>A fair shell has landed mouth up five times running. What is the chance of mouth up next time?</source>
        <translation>ஒரு சீரான சோழி தொடர்ந்து ஐந்து தடவை மல்லாந்து விழுந்தது. அடுத்த தடவை மல்லாக்கும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>One half. A shell has no memory.</source>
        <translation>பாதி. சோழிக்கு நினைவாற்றல் இல்லை.</translation>
    </message>
    <message>
        <source>Four shells lie in a row. In how many patterns are exactly two of them mouth up?</source>
        <translation>நான்கு சோழிகள் வரிசையாக உள்ளன. எத்தனை அமைப்புகளில் சரியாக இரண்டு மல்லாந்திருக்கும்?</translation>
    </message>
    <message>
        <source>6. With U for up and D for down: UUDD, UDUD, UDDU, DUUD, DUDU and DDUU.</source>
        <translation>6. மல்லாந்தது ம, கவிழ்ந்தது க என்றால்: மமகக, மகமக, மககம, கமமக, கமகம, ககமம.</translation>
    </message>
    <message>
        <source>A row of a number triangle is 1, 4, 6, 4, 1. The next row starts and ends with 1, and each other number adds the two above it. What is that row?</source>
        <translation>ஓர் எண் முக்கோணத்தின் ஒரு வரிசை 1, 4, 6, 4, 1. அடுத்த வரிசை 1-இல் தொடங்கி அதிலேயே முடியும்; மற்ற ஒவ்வோர் எண்ணும் மேலே உள்ள இரண்டின் கூடுதல். அந்த வரிசை என்ன?</translation>
    </message>
    <message>
        <source>1, 5, 10, 10, 5, 1.</source>
        <translation>1, 5, 10, 10, 5, 1.</translation>
    </message>
    <message>
        <source>Add up all the whole numbers from 1 to 10. Can you find a quick way?</source>
        <translation>1 முதல் 10 வரையான முழு எண்களைக் கூட்டுங்கள். விரைவான வழி தெரியுமா?</translation>
    </message>
    <message>
        <source>55. Pair 1 with 10, 2 with 9 and so on: 5 × 11 = 55.</source>
        <translation>55. 1 உடன் 10, 2 உடன் 9 என ஜோடி சேருங்கள்: 5 × 11 = 55.</translation>
    </message>
    <message>
        <source>Stand up and balance on one foot while the class counts to ten. If you stay seated, balance a rubber on the back of your hand.</source>
        <translation>வகுப்பு பத்து எண்ணும் வரை ஒற்றைக் காலில் நில்லுங்கள். உட்கார்ந்தே இருப்பவர் என்றால், புறங்கையில் ஓர் அழிப்பானை விழாமல் வையுங்கள்.</translation>
    </message>
    <message>
        <source>Done if the foot stays up, or the rubber stays on, until ten.</source>
        <translation>பத்து வரை கால் தரையைத் தொடாவிட்டால், அல்லது அழிப்பான் விழாவிட்டால் வெற்றி.</translation>
    </message>
    <message>
        <source>Your whole team claps five times, exactly together, with nobody counting aloud.</source>
        <translation>யாரும் உரக்க எண்ணாமல், உங்கள் அணி முழுவதும் ஒரே நேரத்தில் ஐந்து தடவை கைதட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Done if the class hears five claps and no strays.</source>
        <translation>தனி ஒலி எதுவும் இல்லாமல் ஐந்து கைதட்டல்கள் மட்டும் கேட்டால் வெற்றி.</translation>
    </message>
    <message>
        <source>Pat your head with one hand and draw circles in the air with the other, while the class counts to ten.</source>
        <translation>வகுப்பு பத்து எண்ணும் வரை, ஒரு கையால் தலையைத் தட்டிக்கொண்டே மறு கையால் காற்றில் வட்டம் வரையுங்கள்.</translation>
    </message>
    <message>
        <source>Done if both hands keep going until ten.</source>
        <translation>பத்து வரை இரு கைகளும் நிற்காமல் இயங்கினால் வெற்றி.</translation>
    </message>
    <message>
        <source>Without speaking, act out an animal from where you are until your team names it.</source>
        <translation>உங்கள் அணி கண்டுபிடிக்கும் வரை, இருந்த இடத்திலேயே பேசாமல் ஒரு விலங்கு போல நடித்துக் காட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Done if the team names the animal in time.</source>
        <translation>நேரத்துக்குள் அணி விலங்கின் பெயரைச் சொன்னால் வெற்றி.</translation>
    </message>
    <message>
        <source>Draw a square in the air with one hand and a circle with the other, at the same time.</source>
        <translation>ஒரே நேரத்தில், காற்றில் ஒரு கையால் சதுரமும் மறு கையால் வட்டமும் வரையுங்கள்.</translation>
    </message>
    <message>
        <source>Done if the teacher can tell which is which.</source>
        <translation>எது சதுரம், எது வட்டம் என்று ஆசிரியருக்குத் தெரிந்தால் வெற்றி.</translation>
    </message>
    <message>
        <source>Three of your team put up fingers at the same moment, without talking. Try to show exactly ten fingers in all. You have three tries.</source>
        <translation>உங்கள் அணியில் மூவர், பேசாமல், ஒரே நேரத்தில் விரல்களை நீட்டுங்கள். மொத்தம் சரியாகப் பத்து விரல்கள் வர வேண்டும். மூன்று தடவை முயலலாம்.</translation>
    </message>
    <message>
        <source>Done if one try shows ten fingers, with some from each player.</source>
        <translation>ஒரு முயற்சியிலாவது, ஒவ்வொருவரும் விரல் நீட்டி, மொத்தம் பத்து வந்தால் வெற்றி.</translation>
    </message>
    <message>
        <source>Write your first name on paper with the hand that you do not usually write with.</source>
        <translation>வழக்கமாக எழுதாத கையால் உங்கள் பெயரைத் தாளில் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Done if another team can read it.</source>
        <translation>வேறோர் அணி அதைப் படிக்க முடிந்தால் வெற்றி.</translation>
    </message>
    <message>
        <source>Make a wave: each player in your team lifts both hands in turn, from one end to the other and back.</source>
        <translation>அலை உருவாக்குங்கள்: அணியின் ஒரு முனையிலிருந்து மறு முனை வரை, பிறகு திரும்பவும், ஒவ்வொருவராக இரு கைகளையும் உயர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>Done if the wave goes there and back without a break.</source>
        <translation>அலை தடைபடாமல் போய்த் திரும்பினால் வெற்றி.</translation>
    </message>
    <message>
        <source>Your whole team keeps as still and silent as statues while the class counts to fifteen.</source>
        <translation>வகுப்பு பதினைந்து எண்ணும் வரை, உங்கள் அணி முழுவதும் சிலை போல அசையாமல், பேசாமல் இருங்கள்.</translation>
    </message>
    <message>
        <source>Done if nobody moves or laughs. Blinking is allowed.</source>
        <translation>யாரும் அசையாமலும் சிரிக்காமலும் இருந்தால் வெற்றி. கண் சிமிட்டலாம்.</translation>
    </message>
    <message>
        <source>Tap a rhythm of six beats on your desk. Your whole team must then tap it back.</source>
        <translation>மேசையில் ஆறு தட்டுகள் கொண்ட தாளம் போடுங்கள். பிறகு உங்கள் அணி முழுவதும் அதையே தட்ட வேண்டும்.</translation>
    </message>
    <message>
        <source>Done if the team copies the rhythm.</source>
        <translation>அணி அதே தாளத்தைத் தட்டினால் வெற்றி.</translation>
    </message>
    <message>
        <source>Lay three pencils on your desk to make a triangle. Add two more to make two triangles.</source>
        <translation>மேசையில் மூன்று பென்சில்களால் ஒரு முக்கோணம் அமையுங்கள். இன்னும் இரண்டைச் சேர்த்து இரண்டு முக்கோணங்கள் ஆக்குங்கள்.</translation>
    </message>
    <message>
        <source>Done if the two triangles share one pencil as a side.</source>
        <translation>இரு முக்கோணங்களுக்கும் ஒரு பென்சில் பொதுப் பக்கமாக இருந்தால் வெற்றி.</translation>
    </message>
    <message>
        <source>Fold a scrap of paper so that its creases make eight equal parts.</source>
        <translation>மடிப்புகள் எட்டுச் சம பாகங்களைத் தருமாறு ஒரு துண்டுத் தாளை மடியுங்கள்.</translation>
    </message>
    <message>
        <source>Done if the parts are equal. Folding it in half three times will do it.</source>
        <translation>பாகங்கள் சமமாக இருந்தால் வெற்றி. மூன்று தடவை பாதியாக மடித்தால் போதும்.</translation>
    </message>
    <message>
        <source>Sit with your eyes shut and draw a five-pointed star without lifting your pencil.</source>
        <translation>கண்ணை மூடி உட்கார்ந்து, பென்சிலை எடுக்காமல் ஐந்து முனை நட்சத்திரம் வரையுங்கள்.</translation>
    </message>
    <message>
        <source>Done if the star has five points.</source>
        <translation>நட்சத்திரத்துக்கு ஐந்து முனைகள் இருந்தால் வெற்றி.</translation>
    </message>
    <message>
        <source>What is 7 times 8?</source>
        <translation>7 பெருக்கல் 8 எவ்வளவு?</translation>
    </message>
    <message>
        <source>56, because 7 × 8 = 56.</source>
        <translation>56. ஏனெனில் 7 × 8 = 56.</translation>
    </message>
    <message>
        <source>What is one quarter of 64?</source>
        <translation>64-இல் கால் பங்கு எவ்வளவு?</translation>
    </message>
    <message>
        <source>16, because 64 ÷ 4 = 16.</source>
        <translation>16. ஏனெனில் 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is 15% of 200?</source>
        <translation>200-இல் 15% எவ்வளவு?</translation>
    </message>
    <message>
        <source>30, because 200 ÷ 100 × 15 = 30.</source>
        <translation>30. ஏனெனில் 200 ÷ 100 × 15 = 30.</translation>
    </message>
    <message>
        <source>Write 20/64 in its lowest terms.</source>
        <translation>20/64-ஐ எளிய வடிவில் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>5/16, because 20 ÷ 4 = 5 and 64 ÷ 4 = 16.</source>
        <translation>5/16. ஏனெனில் 20 ÷ 4 = 5; 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is the chance of rolling an even number with one ordinary die?</source>
        <translation>ஒரு சாதாரணப் பகடையில் இரட்டை எண் விழும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>One half. Three of the six faces are even.</source>
        <translation>பாதி. ஆறு முகங்களில் மூன்று இரட்டை எண்கள்.</translation>
    </message>
    <message>
        <source>The chance that a coin is cut is 1 in 4. What is the chance that it is not cut?</source>
        <translation>ஒரு காய் வெட்டுப்படும் வாய்ப்பு 4-இல் 1. வெட்டுப்படாமல் இருக்கும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>3 in 4.</source>
        <translation>4-இல் 3.</translation>
    </message>
    <message>
        <source>Twenty pairs of children each throw the shells 30 times. How many throws is that?</source>
        <translation>இருபது மாணவர் இணைகள் தலா 30 தடவை சோழிகளை உருட்டுகின்றன. மொத்தம் எத்தனை உருட்டல்கள்?</translation>
    </message>
    <message>
        <source>600, because 20 × 30 = 600.</source>
        <translation>600. ஏனெனில் 20 × 30 = 600.</translation>
    </message>
    <message>
        <source>What is the mean of the throws 2, 3, 3 and 12?</source>
        <translation>2, 3, 3, 12 ஆகிய உருட்டல்களின் சராசரி என்ன?</translation>
    </message>
    <message>
        <source>5, because 2 + 3 + 3 + 12 = 20 and 20 ÷ 4 = 5.</source>
        <translation>5. ஏனெனில் 2 + 3 + 3 + 12 = 20; 20 ÷ 4 = 5.</translation>
    </message>
    <message>
        <source>Name all the prime numbers between 10 and 20.</source>
        <translation>10-க்கும் 20-க்கும் இடையிலுள்ள எல்லாப் பகா எண்களையும் சொல்லுங்கள்.</translation>
    </message>
    <message>
        <source>11, 13, 17 and 19.</source>
        <translation>11, 13, 17, 19.</translation>
    </message>
    <message>
        <source>How many degrees are there in three right angles?</source>
        <translation>மூன்று செங்கோணங்கள் சேர்ந்தால் எத்தனை பாகை?</translation>
    </message>
    <message>
        <source>270, because 3 × 90 = 270.</source>
        <translation>270. ஏனெனில் 3 × 90 = 270.</translation>
    </message>
    <message>
        <source>Which is bigger: 3/8 or 1/3?</source>
        <translation>3/8, 1/3 இவற்றில் எது பெரியது?</translation>
    </message>
    <message>
        <source>3/8. It is 9/24, and 1/3 is only 8/24.</source>
        <translation>3/8. அது 9/24; ஆனால் 1/3 என்பது 8/24 தான்.</translation>
    </message>
    <message>
        <source>In Vimanam, how many squares do you move when no shell lands mouth up?</source>
        <translation>விமானம் ஆட்டத்தில், எந்தச் சோழியும் மல்லாக்காவிட்டால் எத்தனை கட்டம் நகர்வீர்கள்?</translation>
    </message>
    <message>
        <source>12.</source>
        <translation>12.</translation>
    </message>
    <message>
        <source>In Vimanam, which two throws can bring a coin onto the board?</source>
        <translation>விமானம் ஆட்டத்தில், எந்த இரண்டு எண்கள் விழுந்தால் காயை இறக்கலாம்?</translation>
    </message>
    <message>
        <source>1 and 5.</source>
        <translation>1 மற்றும் 5.</translation>
    </message>
    <message>
        <source>With six fair shells, which number of mouths up is the most likely?</source>
        <translation>ஆறு சீரான சோழிகளில் எத்தனை மல்லாக்க அதிக வாய்ப்பு?</translation>
    </message>
    <message>
        <source>3. It comes up in 20 of the 64 patterns.</source>
        <translation>3. இது 64 அமைப்புகளில் 20-இல் வரும்.</translation>
    </message>
    <message>
        <source>How many edges does a cube have?</source>
        <translation>ஒரு கனசதுரத்துக்கு எத்தனை விளிம்புகள்?</translation>
    </message>
    <message>
        <source>12: four round the top, four round the bottom and four between them.</source>
        <translation>12: மேலே நான்கு, கீழே நான்கு, இடையில் நான்கு.</translation>
    </message>
    <message>
        <source>Blue is coming towards Gold&apos;s coins on steps 11 and 13. Which is more likely to be cut by the next throw?</source>
        <translation>படிகள் 11, 13-இல் உள்ள தங்கக் காய்களை நோக்கி நீலம் வருகிறது. அடுத்த உருட்டலில் எது வெட்டுப்பட அதிக வாய்ப்பு?</translation>
    </message>
    <message>
        <source>The further one, on step 11! It is cut by a 3, which comes 20 times in 64. The nearer coin, on step 13, is cut by a 1, which comes only 6 times in 64.</source>
        <translation>தொலைவில், படி 11-இல் உள்ளதுதான்! 3 விழுந்தால் அது வெட்டுப்படும்; அது 64-இல் 20 தடவை விழும். அருகில் படி 13-இல் உள்ள காய் 1 விழுந்தால் வெட்டுப்படும்; அது 64-இல் 6 தடவைதான் விழும்.</translation>
    </message>
    <message>
        <source>Two of Blue&apos;s coins are coming towards Gold&apos;s coin on step 13. What is the chance that the next throw cuts it?</source>
        <translation>படி 13-இல் உள்ள தங்கக் காயை நோக்கி இரண்டு நீலக் காய்கள் வருகின்றன. அடுத்த உருட்டலில் அது வெட்டுப்படும் வாய்ப்பு என்ன?</translation>
    </message>
    <message>
        <source>Work in pairs. One throws all the shells, and the other tallies how many land mouth up. Your sheet says how many throws to make.</source>
        <translation>இருவர் இருவராகச் செய்யுங்கள். ஒருவர் எல்லாச் சோழிகளையும் உருட்ட, எத்தனை மல்லாந்தன என்று மற்றவர் குறி இடட்டும். எத்தனை தடவை உருட்ட வேண்டும் என்பது உங்கள் தாளில் உள்ளது.</translation>
    </message>
</context>
<context>
    <name>MainWindowForm</name>
    <message>
        <source>Vimanam</source>
        <translation>விமானம்</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ஆட்டம் (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>நகர்வு (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>பார்வை (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>வகுப்பறை (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>உதவி (&amp;H)</translation>
    </message>
</context>
<context>
    <name>MessageDialogForm</name>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>சரி</translation>
    </message>
</context>
<context>
    <name>NameWords</name>
    <message numerus="yes">
        <source>That is too long. A name can have up to %n letter(s).</source>
        <translation>
            <numerusform>மிக நீளம். பெயரில் %n எழுத்துகள் வரை இருக்கலாம்.</numerusform>
            <numerusform>மிக நீளம். பெயரில் %n எழுத்துகள் வரை இருக்கலாம்.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>front</source>
        <translation>முன்</translation>
    </message>
    <message>
        <source>second</source>
        <translation>2-ஆவது</translation>
    </message>
    <message>
        <source>third</source>
        <translation>3-ஆவது</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>4-ஆவது</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>5-ஆவது</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>6-ஆவது</translation>
    </message>
    <message>
        <source>seventh</source>
        <translation>7-ஆவது</translation>
    </message>
    <message>
        <source>eighth</source>
        <translation>8-ஆவது</translation>
    </message>
    <message>
        <source>ninth</source>
        <translation>9-ஆவது</translation>
    </message>
    <message>
        <source>tenth</source>
        <translation>10-ஆவது</translation>
    </message>
    <message>
        <source>eleventh</source>
        <translation>11-ஆவது</translation>
    </message>
    <message>
        <source>twelfth</source>
        <translation>12-ஆவது</translation>
    </message>
    <message>
        <source>back</source>
        <translation>கடைசி</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>From one square to another, as in &quot;C5 to E4&quot;.</extracomment>
        <translation>%1-இலிருந்து %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1: %2 விழுந்தது.</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>ஆட்டம் இங்கே முடிகிறது.</translation>
    </message>
    <message>
        <source>Loses the move.</source>
        <translation>நகர்வை இழக்கிறது.</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>முறையை விடுகிறது.</translation>
    </message>
    <message>
        <source>The gate of %1 shuts.</source>
        <translation>%1 தரப்பின் வாசல் மூடுகிறது.</translation>
    </message>
    <message>
        <source>Truce!</source>
        <translation>சமாதானம்!</translation>
    </message>
    <message>
        <source>The gate opens.</source>
        <translation>வாசல் திறக்கிறது.</translation>
    </message>
    <message>
        <source>Throws again.</source>
        <translation>மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>%1 failed the challenge and lost the move.</source>
        <translation>%1: சவாலில் தோற்றதால் நகர்வு இல்லை.</translation>
    </message>
    <message>
        <source>%1 chose to pass.</source>
        <translation>%1 தரப்பு நகர்த்தாமல் விட்டது.</translation>
    </message>
    <message>
        <source>%1 could not use the %2.</source>
        <translation>%1: விழுந்த %2-ஐ ஆட முடியவில்லை.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 வெற்றி!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 கூட்டாக வெற்றி!</translation>
    </message>
    <message>
        <source>%1 has won the match, by %2 games to %3!</source>
        <translation>%2–%3 என்ற ஆட்டக் கணக்கில் %1 தொடரில் வெற்றி!</translation>
    </message>
    <message>
        <source>The match is level, at %2 each.</source>
        <translation>தலா %2 வெற்றியுடன் தொடர் சமநிலையில் உள்ளது.</translation>
    </message>
    <message>
        <source>%1 leads the match, %2 to %3.</source>
        <translation>தொடரில் %2–%3 என %1 முன்னிலை.</translation>
    </message>
    <message>
        <source>The first to win %1 games takes it.</source>
        <translation>முதலில் %1 ஆட்டங்களை வெல்பவருக்கே தொடர்.</translation>
    </message>
    <message numerus="yes">
        <source>This game is waiting, after %n throw(s).</source>
        <translation>
            <numerusform>%n உருட்டலுக்குப் பின் இந்த ஆட்டம் காத்திருக்கிறது.</numerusform>
            <numerusform>%n உருட்டல்களுக்குப் பின் இந்த ஆட்டம் காத்திருக்கிறது.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGameDialogForm</name>
    <message>
        <source>New game</source>
        <translation>புதிய ஆட்டம்</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ஆடுவோர்</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>எத்தனை?</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>யார் முதலில்?</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>சலுகை</translation>
    </message>
    <message>
        <source>Someone has a head start.</source>
        <translation>ஒருவருக்குத் தொடக்கச் சலுகை உள்ளது.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>விருப்ப விதிகள்</translation>
    </message>
    <message>
        <source>These differ from the usual rules.</source>
        <translation>இவை வழக்கமான விதிகள் அல்ல.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>தொடங்கு</translation>
    </message>
</context>
<context>
    <name>OtherClassesDialogForm</name>
    <message>
        <source>Other classes</source>
        <translation>பிற வகுப்புகள்</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Add them to ours</source>
        <translation>நம்முடன் சேர்</translation>
    </message>
    <message>
        <source>Show them beside ours</source>
        <translation>அருகில் காட்டு</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>சுமார் %n நிமிடம்</numerusform>
            <numerusform>சுமார் %n நிமிடம்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Start</source>
        <extracomment>On a board, with a side&apos;s number after it.</extracomment>
        <translation>தொடக்கம்</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>வாசல்</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>The place on a board where pieces end their race.</extracomment>
        <translation>முடிவு</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>வீடு</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n நொடி</numerusform>
            <numerusform>%n நொடிகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the big square with chalk or tape. Its corners are right when both diagonals are equal. Then add the lines inside, cross the flower squares, and write each square’s name in it.</source>
        <translation>பெரிய சதுரத்தைச் சாக்பீஸ் அல்லது ஒட்டுநாடாவால் வரையுங்கள். இரு மூலைவிட்டங்களும் சமமானால் மூலைகள் சரி. பிறகு உள் கோடுகளை வரைந்து, பூக் கட்டங்களில் பெருக்கல் குறி இட்டு, ஒவ்வொரு கட்டத்திலும் அதன் பெயரை எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>ஒரு கட்டம்</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>ஒரு பக்கம்</translation>
    </message>
    <message>
        <source>Each diagonal</source>
        <translation>ஒரு மூலைவிட்டம்</translation>
    </message>
    <message>
        <source>Tape for the lines</source>
        <translation>கோடுகளுக்கு நாடா</translation>
    </message>
    <message>
        <source>%1 m</source>
        <extracomment>Metres.</extracomment>
        <translation>%1 மீ</translation>
    </message>
    <message>
        <source>You need four shells, and four walkers from each team. Row 1 is the side nearest the screen. A walker who reaches the middle sits down outside the board.</source>
        <translation>நான்கு சோழிகளும், அணிக்கு நான்கு நடப்பவர்களும் வேண்டும். திரைக்கு அருகிலுள்ள பக்கம் வரிசை 1. நடுவை அடைந்தவர் பலகைக்கு வெளியே உட்காரலாம்.</translation>
    </message>
    <message>
        <source>Human Amdavad: the floor plan</source>
        <translation>மனித அம்தாவாத்: தரை வரைபடம்</translation>
    </message>
    <message>
        <source>Answers to the cards</source>
        <translation>அட்டைகளின் விடைகள்</translation>
    </message>
    <message>
        <source>Minutes and step</source>
        <translation>நிமிடம், படி</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>செய்ய வேண்டியது</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>விடைகள்</translation>
    </message>
    <message>
        <source>The teacher’s plan: %1</source>
        <translation>ஆசிரியர் திட்டம்: %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>விடை:</translation>
    </message>
    <message>
        <source>No position is ticked.</source>
        <translation>எந்த நிலையும் டிக் செய்யப்படவில்லை.</translation>
    </message>
    <message>
        <source>The arrows show the way of side 1. Each other side goes round the same way, from its own start.</source>
        <translation>அம்புகள் தரப்பு 1-இன் வழியைக் காட்டுகின்றன. மற்ற ஒவ்வொரு தரப்பும் தன் தொடக்கத்திலிருந்து இதே போலச் சுற்றும்.</translation>
    </message>
</context>
<context>
    <name>PaperRulesDialogForm</name>
    <message>
        <source>House rules to print</source>
        <translation>அச்சிட வேண்டிய விருப்ப விதிகள்</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ஆடுவோர்</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>பயன்படுத்து</translation>
    </message>
</context>
<context>
    <name>PastGamesDialogForm</name>
    <message>
        <source>Past games</source>
        <translation>ஆடியவை</translation>
    </message>
    <message>
        <source>There are no games yet. Every game that you play is kept here by itself.</source>
        <translation>இன்னும் ஆட்டங்கள் இல்லை. நீங்கள் ஆடும் ஒவ்வோர் ஆட்டமும் தானாக இங்கே சேமிக்கப்படும்.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>நீக்கு…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>திற</translation>
    </message>
</context>
<context>
    <name>PlayersDialogForm</name>
    <message>
        <source>Players</source>
        <translation>ஆடுவோர்</translation>
    </message>
    <message>
        <source>You can change who plays each side. The game goes on from where it is.</source>
        <translation>ஒவ்வொரு தரப்பிலும் யார் ஆடுவது என்று மாற்றலாம். ஆட்டம் இருந்த இடத்திலிருந்தே தொடரும்.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>தொடர்ந்து ஆடு</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1 படிக்க முடியவில்லை. %2</translation>
    </message>
    <message numerus="yes">
        <source>The list is full, with %n position(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>உங்கள் %n நிலைகளால் பட்டியல் நிரம்பிவிட்டது. முதலில் ஒன்றை நீக்குங்கள்.</numerusform>
            <numerusform>உங்கள் %n நிலைகளால் பட்டியல் நிரம்பிவிட்டது. முதலில் ஒன்றை நீக்குங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>எந்தக் காய்க்கும் ஆபத்து இல்லை.</translation>
    </message>
</context>
<context>
    <name>PositionsPageForm</name>
    <message>
        <source>The board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>The prepared positions</source>
        <translation>தயார் நிலைகள்</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>முந்தையது</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>அடுத்து</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>மேலும்…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>திரும்பு</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>இங்கிருந்து ஆடு</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>This is not a file of puzzles. One begins with &quot;%1 %2&quot;.</source>
        <translation>இது புதிர்க் கோப்பு அல்ல. அது &quot;%1 %2&quot; எனத் தொடங்கும்.</translation>
    </message>
    <message>
        <source>These puzzles are in version %1 of the format. This Vimanam reads up to version %2.</source>
        <translation>இந்தப் புதிர்கள் கோப்பு வடிவப் பதிப்பு %1-இல் உள்ளன. இந்த விமானம் பதிப்பு %2 வரையே படிக்கும்.</translation>
    </message>
    <message>
        <source>A puzzle needs a theme, an answer and a position.</source>
        <translation>புதிருக்கு ஒரு கருப்பொருள், ஒரு விடை, ஒரு நிலை வேண்டும்.</translation>
    </message>
    <message>
        <source>Write the rules, then a |, then the position and the throw.</source>
        <translation>விதிகள், பிறகு |, பிறகு நிலையும் விழுந்த எண்ணும் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam practice. One begins with &quot;%1 %2&quot;.</source>
        <translation>இது விமானம் பயிற்சிக் கோப்பு அல்ல. அது &quot;%1 %2&quot; எனத் தொடங்கும்.</translation>
    </message>
    <message>
        <source>This practice was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>இந்தப் பயிற்சியைப் புதிய விமானம், கோப்பு வடிவப் பதிப்பு %1-இல் சேமித்துள்ளது. இந்த நிரல் பதிப்பு %2 வரையே படிக்கும்.</translation>
    </message>
    <message>
        <source>Write solved or missed, then a colon and the position.</source>
        <translation>solved அல்லது missed, பிறகு முக்காற்புள்ளி, பிறகு நிலை என எழுதுங்கள்.</translation>
    </message>
</context>
<context>
    <name>PractisePageForm</name>
    <message>
        <source>The board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>எதில் பயிற்சி</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>உருட்டல்</translation>
    </message>
</context>
<context>
    <name>PreferencesDialogForm</name>
    <message>
        <source>Preferences</source>
        <translation>விருப்பங்கள்</translation>
    </message>
    <message>
        <source>Each change works at once.</source>
        <translation>ஒவ்வொரு மாற்றமும் உடனே செயல்படும்.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
</context>
<context>
    <name>PrintDialogForm</name>
    <message>
        <source>On paper</source>
        <translation>தாளில்</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>அச்சிடு</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ஆட்டம்</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>விருப்ப விதிகள்…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>இணைகள்</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>சோழிகள்</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>உருட்டல்கள்</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Your class or family</source>
        <translation>உங்கள் வகுப்பு அல்லது குடும்பம்</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>தாள்</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>மை</translation>
    </message>
    <message>
        <source>In English too</source>
        <translation>ஆங்கிலத்திலும்</translation>
    </message>
    <message>
        <source>The positions to print</source>
        <translation>அச்சிட வேண்டிய நிலைகள்</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>அச்சிடு…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF சேமி…</translation>
    </message>
    <message>
        <source>A preview of the page</source>
        <translation>பக்கத்தின் முன்னோட்டம்</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>முந்தையது</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>அடுத்து</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>In your one game without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>உதவியின்றி ஆடிய ஒரே ஆட்டத்தில், நீங்கள் %1 போல ஆடினீர்கள்; ஒரு தேர்வுக்கு %2 புள்ளிகள் இழந்தீர்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %n games without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>
            <numerusform>உதவியின்றி ஆடிய கடைசி %n ஆட்டங்களில், நீங்கள் %1 போல ஆடினீர்கள்; ஒரு தேர்வுக்கு %2 புள்ளிகள் இழந்தீர்கள்.</numerusform>
            <numerusform>உதவியின்றி ஆடிய கடைசி %n ஆட்டங்களில், நீங்கள் %1 போல ஆடினீர்கள்; ஒரு தேர்வுக்கு %2 புள்ளிகள் இழந்தீர்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that, you played like %1, and gave up %2.</source>
        <translation>அதற்கு முன் %1 போல ஆடி, %2 இழந்தீர்கள்.</translation>
    </message>
    <message>
        <source>Keep playing %1 for now.</source>
        <translation>இப்போதைக்கு %1 மட்டத்துடனே ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>You choose better moves than %1 does. Are you ready for %2?</source>
        <translation>%1 மட்டத்தைவிட நல்ல நகர்வுகளைத் தேர்கிறீர்கள். %2 மட்டத்துக்குத் தயாரா?</translation>
    </message>
    <message>
        <source>You keep beating %1. Are you ready to move up to %2?</source>
        <translation>%1 மட்டத்தைத் தொடர்ந்து வெல்கிறீர்கள். %2 மட்டத்துக்கு உயரத் தயாரா?</translation>
    </message>
    <message>
        <source>%1 keeps winning. You may enjoy a game against %2 more.</source>
        <translation>%1 மட்டம் தொடர்ந்து வெல்கிறது. %2 மட்டத்துடன் ஆடுவது உங்களுக்கு இன்னும் பிடிக்கலாம்.</translation>
    </message>
</context>
<context>
    <name>Prompter</name>
    <message>
        <source>Throw</source>
        <translation>உருட்டு</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 யோசனையில்…</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1: %2 விழுந்தது.</translation>
    </message>
    <message>
        <source>So %1 starts.</source>
        <translation>எனவே முதலில் ஆடுவது %1.</translation>
    </message>
    <message>
        <source>Press Throw, or the space bar.</source>
        <translation>‘உருட்டு’ அல்லது Space அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>%1 நகரும்</translation>
    </message>
    <message>
        <source>There is only one move. Pick it, or press the space bar.</source>
        <translation>ஒரே நகர்வுதான் உள்ளது. அதைத் தேர்ந்தெடுங்கள், அல்லது Space அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>%1 is moving…</source>
        <translation>நகர்த்துவது %1…</translation>
    </message>
    <message>
        <source>%1 is throwing…</source>
        <translation>உருட்டுவது %1…</translation>
    </message>
    <message>
        <source>%1, there was a better move.</source>
        <translation>%1, இதைவிட நல்ல நகர்வு இருந்தது.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>நேரம் முடிந்தது!</translation>
    </message>
    <message>
        <source>Every team has had the same number of turns.</source>
        <translation>எல்லா அணிகளுக்கும் சம எண்ணிக்கையில் முறைகள் கிடைத்துள்ளன.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ஆட்டம் இடைநிறுத்தப்பட்டுள்ளது.</translation>
    </message>
    <message>
        <source>It is %1’s turn. Press Go on when you are ready.</source>
        <translation>இது %1 ஆடும் முறை. தயாரானதும் ‘தொடர்க’ அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>தொடர்க</translation>
    </message>
    <message>
        <source>It is %1’s turn.</source>
        <translation>இது %1 ஆடும் முறை.</translation>
    </message>
    <message>
        <source>You are looking at the start.</source>
        <translation>தொடக்கத்தைப் பார்க்கிறீர்கள்.</translation>
    </message>
    <message>
        <source>Step forward to see what happened.</source>
        <translation>நடந்ததைப் பார்க்க முன்னே செல்லுங்கள்.</translation>
    </message>
    <message>
        <source>You are looking at throw %1 of %2.</source>
        <translation>%2 உருட்டல்களில் %1-ஆவதைப் பார்க்கிறீர்கள்.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>பின்னே செல்</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>பின்</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>முன்னே செல்</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>முன்</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>இங்கே ஆடு</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>இறுதிக்கு</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 தரப்பு தோல்வியை ஏற்றது.</translation>
    </message>
    <message>
        <source>Play again, or pick a line above to look back.</source>
        <translation>மீண்டும் ஆடுங்கள், அல்லது நடந்ததைப் பார்க்க மேலே ஒரு வரியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>கோப்பு</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>கோப்புறை</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>இயக்கி</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>தெரியாதது</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Step up</source>
        <translation>கூட்டு</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>குறை</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>எல்லாம் தேர்ந்தெடு</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>பின்</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>முன்</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>திற</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>திற</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>வேறு பெயரில் சேமி</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>கோப்புப் பெயர்:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>கோப்பு வகை:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>இடம்:</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>மேல் கோப்புறை</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>புதிய கோப்புறை உருவாக்கு</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>புதிய கோப்புறை</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>புதிய கோப்புறை</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>பட்டியல் பார்வை</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>விவரப் பார்வை</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>மறைந்த கோப்புகளைக் காட்டு</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>காட்டு: </translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>பெயர் மாற்று</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>&apos;%1&apos; என்பதை உறுதியாக நீக்கவா?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; மாற்ற முடியாதபடி பாதுகாக்கப்பட்டுள்ளது.
இருந்தாலும் நீக்கவா?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>கோப்புறையை நீக்க முடியவில்லை.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 ஏற்கெனவே உள்ளது.
அதை மாற்றிவிடவா?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
கோப்பு கிடைக்கவில்லை.
கோப்புப் பெயர் சரியா என்று பாருங்கள்.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
கோப்புறை கிடைக்கவில்லை.
கோப்புறைப் பெயர் சரியா என்று பாருங்கள்.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>அளவு</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>வகை</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>மாற்றிய தேதி</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>கணினி</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>என் கணினி</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>மீண்டும் செய்</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>வெட்டியெடு</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>நகலெடு</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>ஒட்டு</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>எல்லாம் தேர்ந்தெடு</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>சரி</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>ஆம்</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>இல்லை</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>திற</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>அச்சிடு</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>அச்சிடு</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>தேர்வுகள் &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>தேர்வுகள் &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>கோப்பாக அச்சிடு (PDF)</translation>
    </message>
    <message>
        <source>Write PDF file</source>
        <translation>PDF கோப்பை எழுது</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>இக்கணினிக் கோப்பு</translation>
    </message>
    <message>
        <source>All Pages</source>
        <translation>எல்லாப் பக்கங்களும்</translation>
    </message>
    <message>
        <source>Odd Pages</source>
        <translation>ஒற்றைப் பக்கங்கள்</translation>
    </message>
    <message>
        <source>Even Pages</source>
        <translation>இரட்டைப் பக்கங்கள்</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Copies</source>
        <translation>நகல்கள்</translation>
    </message>
    <message>
        <source>Copies:</source>
        <translation>நகல்கள்:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>தேர்வுகள்</translation>
    </message>
    <message>
        <source>Print range</source>
        <translation>அச்சு வரம்பு</translation>
    </message>
    <message>
        <source>Print all</source>
        <translation>எல்லாம் அச்சிடு</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>பக்கங்கள்</translation>
    </message>
    <message>
        <source>Pages from</source>
        <translation>பக்கம்</translation>
    </message>
    <message>
        <source>to</source>
        <translation>முதல்</translation>
    </message>
    <message>
        <source>Page Set:</source>
        <translation>பக்கத் தொகுதி:</translation>
    </message>
    <message>
        <source>Output Settings</source>
        <translation>வெளியீட்டு அமைப்புகள்</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>வரிசைப்படுத்து</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>தலைகீழ் வரிசை</translation>
    </message>
    <message>
        <source>Color Mode</source>
        <translation>வண்ண வகை</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>வண்ணம்</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>சாம்பல் நிறம்</translation>
    </message>
    <message>
        <source>Double Sided Printing</source>
        <translation>இருபக்க அச்சு</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>வேண்டாம்</translation>
    </message>
    <message>
        <source>Long side binding</source>
        <translation>நீளப் பக்க இணைப்பு</translation>
    </message>
    <message>
        <source>Short side binding</source>
        <translation>குறும் பக்க இணைப்பு</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>அச்சுப்பொறி</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>பெயர்:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>பண்புகள்</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>இடம்:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>வகை:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>வெளியீட்டுக் கோப்பு:</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>இங்கே நகர்த்து</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>உச்சி</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>அடி</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>ஒரு பக்கம் மேலே</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>ஒரு பக்கம் கீழே</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>மேலே நகர்த்து</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>கீழே நகர்த்து</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>இடது ஓரம்</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>வலது ஓரம்</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>ஒரு பக்கம் இடது</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>ஒரு பக்கம் வலது</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>இடமாக நகர்த்து</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>வலமாக நகர்த்து</translation>
    </message>
</context>
<context>
    <name>QuestionDialogForm</name>
    <message>
        <source>Your question</source>
        <translation>உங்கள் கேள்வி</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>தலைப்பு</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>கேள்வி</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>விடை</translation>
    </message>
    <message>
        <source>Use this as the answer</source>
        <translation>இதை விடையாக்கு</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Save in the list</source>
        <translation>பட்டியலில் சேமி</translation>
    </message>
</context>
<context>
    <name>RankingDialogForm</name>
    <message>
        <source>The teams are ranked by the steps of all their walkers, added up.</source>
        <translation>ஒவ்வோர் அணியிலும் நடப்பவர்கள் கடந்த படிகளைக் கூட்டி, அணிகள் வரிசைப்படுத்தப்படுகின்றன.</translation>
    </message>
    <message>
        <source>Play 5 more minutes</source>
        <translation>இன்னும் 5 நிமிடம்</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>பலகையைப் பார்</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>முடிந்தது</translation>
    </message>
</context>
<context>
    <name>ReadingDialogForm</name>
    <message>
        <source>Up</source>
        <translation>மேலே</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>கீழே</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1: %2 விழுந்தது.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>வேறொரு சாளரம் இந்தக் கோப்பைப் பயன்படுத்துகிறது.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam results. One begins with &quot;%1 %2&quot;.</source>
        <translation>இது விமானம் முடிவுகளின் கோப்பு அல்ல. அது &quot;%1 %2&quot; எனத் தொடங்கும்.</translation>
    </message>
    <message>
        <source>These results were written by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>இந்த முடிவுகளைப் புதிய விமானம், கோப்பு வடிவப் பதிப்பு %1-இல் எழுதியுள்ளது. இந்த நிரல் பதிப்பு %2 வரையே படிக்கும்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a result.</source>
        <translation>&quot;%1&quot; ஒரு முடிவின் பகுதி அல்ல.</translation>
    </message>
    <message>
        <source>A result needs a time, a seed, a game, a level, an outcome and a name.</source>
        <translation>ஒரு முடிவுக்கு நேரம், விதை எண், ஆட்டம், மட்டம், விளைவு, பெயர் ஆகியவை வேண்டும்.</translation>
    </message>
    <message>
        <source>There is no game called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; என்ற ஆட்டம் இல்லை.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not won, lost or shared.</source>
        <translation>&quot;%1&quot; என்பது won, lost அல்லது shared அல்ல.</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Against</source>
        <translation>எதிராளி</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>வெற்றி</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>தோல்வி</translation>
    </message>
    <message>
        <source>You shared</source>
        <translation>சமம்</translation>
    </message>
    <message>
        <source>Games ago</source>
        <translation>எத்தனை ஆட்டம் முன்</translation>
    </message>
    <message>
        <source>You played like</source>
        <translation>ஆடிய மட்டம்</translation>
    </message>
    <message>
        <source>Points given up</source>
        <translation>இழந்த புள்ளி</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>உதவியுடன்</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>ஆம்</translation>
    </message>
    <message>
        <source>No</source>
        <translation>இல்லை</translation>
    </message>
    <message>
        <source>%1 and %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and you will see here how you do against each of its levels.</source>
        <translation>கணினியுடன் ஓர் ஆட்டத்தை முடியுங்கள். அதன் ஒவ்வொரு மட்டத்துடனும் எப்படி ஆடுகிறீர்கள் என்று இங்கே தெரியும்.</translation>
    </message>
    <message>
        <source>This is page %1 of %2. Those who played last come first.</source>
        <translation>இது %2 பக்கங்களில் %1-ஆவது. கடைசியாக ஆடியவர்கள் முதலில் வருவார்கள்.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>அடுத்த பக்கம்</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>முதல் பக்கம்</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win, and points are counted for each choice. Help means hints, the coach or undo.</source>
        <translation>ஒரு புள்ளி என்பது 100-இல் 1 வெற்றி வாய்ப்பு. புள்ளிகள் ஒவ்வொரு தேர்வுக்கும் கணக்கிடப்படும். உதவி என்றால் குறிப்புகள், பயிற்சியாளர் அல்லது பின்வாங்கல்.</translation>
    </message>
    <message>
        <source>To keep your results apart from other people’s, type your name when you start a game. Games between two people count once both have names.</source>
        <translation>உங்கள் முடிவுகளைத் தனியாக வைக்க, ஆட்டம் தொடங்கும்போது உங்கள் பெயரை எழுதுங்கள். இருவர் ஆடும் ஆட்டங்கள், இருவருக்கும் பெயர் இருந்தால்தான் கணக்கில் சேரும்.</translation>
    </message>
    <message>
        <source>No new results are kept until this file is mended or removed: %1</source>
        <translation>இந்தக் கோப்பைச் சரிசெய்யும் அல்லது நீக்கும் வரை புதிய முடிவுகள் சேமிக்கப்படாது: %1</translation>
    </message>
    <message>
        <source>How you played in your last games</source>
        <translation>அண்மை ஆட்டங்களில் நீங்கள் ஆடிய விதம்</translation>
    </message>
</context>
<context>
    <name>ReviewPanelForm</name>
    <message>
        <source>Review</source>
        <translation>அலசல்</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
    <message>
        <source>How far the review has got</source>
        <translation>அலசல் முடிந்த அளவு</translation>
    </message>
    <message>
        <source>The chances to win through the game</source>
        <translation>ஆட்டம் முழுவதும் வெற்றி வாய்ப்புகள்</translation>
    </message>
    <message>
        <source>The mistakes</source>
        <translation>தவறுகள்</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>காட்டு</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>மீண்டும் முயல்</translation>
    </message>
</context>
<context>
    <name>RiskPanelForm</name>
    <message>
        <source>The risks</source>
        <translation>ஆபத்துகள்</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>அடுத்த உருட்டல்</translation>
    </message>
    <message>
        <source>Whole turn</source>
        <translation>முழு முறை</translation>
    </message>
</context>
<context>
    <name>RiskWords</name>
    <message>
        <source>%1 then %2</source>
        <extracomment>One throw and then another.</extracomment>
        <translation>%1 பிறகு %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <extracomment>Two ways to make a capture.</extracomment>
        <translation>%1, அல்லது %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 அல்லது %2</translation>
    </message>
    <message>
        <source>%1 needs %2, or other throws.</source>
        <translation>%1 தரப்புக்குத் தேவை: %2, அல்லது வேறு எண்கள்.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1: %2 தேவை.</translation>
    </message>
    <message>
        <source>After move %1: %2.</source>
        <translation>நகர்வு %1-க்குப் பின்: %2.</translation>
    </message>
    <message>
        <source>%1, %2 on square %3: %4.</source>
        <translation>%1, கட்டம் %3-இல் உள்ள %2: %4.</translation>
    </message>
    <message>
        <source>%1, %2 on its step %3: %4.</source>
        <translation>%1, படி %3 %2: %4.</translation>
    </message>
    <message>
        <source>no risk</source>
        <translation>ஆபத்து இல்லை</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 முதல் %2 வரை</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>சுமார் %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The moved %1 is safe.</source>
        <translation>நகர்ந்த %1 பாதுகாப்பாக உள்ளது.</translation>
    </message>
    <message>
        <source>For the moved %1 alone it is %2.</source>
        <translation>நகர்ந்த %1 மட்டும் என்றால் %2.</translation>
    </message>
</context>
<context>
    <name>RivalryWords</name>
    <message>
        <source>In all their games, %1 has won %2 and %3 has won %4.</source>
        <translation>இதுவரை ஆடியவற்றில் வெற்றிகள்: %1 – %2, %3 – %4.</translation>
    </message>
    <message numerus="yes">
        <source>They shared %n game(s).</source>
        <translation>
            <numerusform>%n ஆட்டம் சமனில் முடிந்தது.</numerusform>
            <numerusform>%n ஆட்டங்கள் சமனில் முடிந்தன.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>&quot;%1&quot; is not a throw in this game. Use one of: %2.</source>
        <translation>இந்த ஆட்டத்தில் &quot;%1&quot; விழாது. இவற்றில் ஒன்றைத் தாருங்கள்: %2.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use a number from %3 to %4.</source>
        <translation>விருப்ப விதி %1, &quot;%2&quot; ஆக இருக்க முடியாது. %3 முதல் %4 வரையான எண்ணைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>விருப்ப விதி %1, &quot;%2&quot; ஆக இருக்க முடியாது. இவற்றில் ஒன்றைத் தாருங்கள்: %3.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;. Use one of: %2.</source>
        <translation>&quot;%1&quot; என்ற விதிகள் இல்லை. இவற்றில் ஒன்றைத் தாருங்கள்: %2.</translation>
    </message>
    <message>
        <source>The rules %1 have no house rule &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 விதிகளில் &quot;%2&quot; என்ற விருப்ப விதி இல்லை. இவற்றில் ஒன்றைத் தாருங்கள்: %3.</translation>
    </message>
    <message>
        <source>With %1=%2, the house rule %3 must be %4 or less, not %5.</source>
        <translation>%1=%2 எனில், விருப்ப விதி %3 அதிகபட்சம் %4 ஆக இருக்க வேண்டும்; %5 அல்ல.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a house rule. Write NAME=VALUE, such as %2=%3.</source>
        <translation>&quot;%1&quot; விருப்ப விதி அல்ல. பெயர்=மதிப்பு என எழுதுங்கள். எ.கா.: %2=%3.</translation>
    </message>
    <message>
        <source>The rules %1 are for %2 players, not %3.</source>
        <translation>%1 விதிகள் %2 பேருக்கானவை; %3 பேருக்கு அல்ல.</translation>
    </message>
    <message>
        <source>These rules need %1 players, not %2.</source>
        <translation>இந்த விதிகளுக்கு %1 பேர் வேண்டும்; %2 அல்ல.</translation>
    </message>
    <message>
        <source>The starting position is for other rules.</source>
        <translation>இந்தத் தொடக்க நிலை வேறு விதிகளுக்கானது.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>ஆட்டம் ஏற்கெனவே முடிந்துவிட்டது.</translation>
    </message>
    <message>
        <source>The throw before this one has no move.</source>
        <translation>இதற்கு முந்தைய உருட்டலுக்கு நகர்வு இல்லை.</translation>
    </message>
    <message>
        <source>These dice cannot throw %1.</source>
        <translation>இந்தப் பகடைகளில் %1 விழாது.</translation>
    </message>
    <message>
        <source>There must be a throw before a move.</source>
        <translation>நகர்வுக்கு முன் ஓர் உருட்டல் வேண்டும்.</translation>
    </message>
    <message>
        <source>That move is not legal now.</source>
        <translation>அந்த நகர்வு இப்போது செல்லாது.</translation>
    </message>
    <message>
        <source>Only a player in a game for two can resign.</source>
        <translation>இருவர் ஆட்டத்தில் ஆடுபவர் மட்டுமே தோல்வியை ஏற்று விலகலாம்.</translation>
    </message>
    <message>
        <source>There is no throw to forfeit.</source>
        <translation>கைவிட உருட்டல் எதுவும் இல்லை.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no seat. The seats are 1 to %2.</source>
        <translation>&quot;%1&quot; எந்தத் தரப்பையும் குறிக்கவில்லை. தரப்புகள் 1 முதல் %2 வரை.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Use home, off or a step from %2 to %3.</source>
        <translation>&quot;%1&quot; ஓர் இடம் அல்ல. home, off அல்லது %2 முதல் %3 வரையான படியைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>This game has no gates, so leave out the +.</source>
        <translation>இந்த ஆட்டத்தில் வாசல்கள் இல்லை; + குறியை விட்டுவிடுங்கள்.</translation>
    </message>
    <message>
        <source>Seat %1 must list %2 pieces, but it lists %3.</source>
        <translation>தரப்பு %1-இல் %2 காய்கள் இருக்க வேண்டும்; ஆனால் %3 உள்ளன.</translation>
    </message>
    <message>
        <source>The position must end with : and the sun&apos;s step, from 0 to %1.</source>
        <translation>நிலையின் இறுதியில் : குறியும், சூரியனின் படியும் (0 முதல் %1 வரை) வேண்டும்.</translation>
    </message>
    <message>
        <source>The position must end with : and the rounds played, from 0 to %1.</source>
        <translation>நிலையின் இறுதியில் : குறியும், ஆடிய சுற்றுகளும் (0 முதல் %1 வரை) வேண்டும்.</translation>
    </message>
    <message>
        <source>Nothing is counted here, so leave out &quot;:%1&quot;.</source>
        <translation>இங்கே எதுவும் எண்ணப்படுவதில்லை; &quot;:%1&quot; என்பதை விட்டுவிடுங்கள்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count of throws in a row. Use 1 to %2.</source>
        <translation>&quot;%1&quot; அடுத்தடுத்த உருட்டல்களின் எண்ணிக்கை அல்ல. 1 முதல் %2 வரை தாருங்கள்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seat to throw. Use 1 to %2, or - after the end.</source>
        <translation>&quot;%1&quot; உருட்ட வேண்டிய தரப்பு அல்ல. 1 முதல் %2 வரை, அல்லது ஆட்டம் முடிந்திருந்தால் - தாருங்கள்.</translation>
    </message>
    <message>
        <source>A position is the seats, a space and the seat to throw, as in %1</source>
        <translation>நிலை என்பது தரப்புகள், ஓர் இடைவெளி, உருட்ட வேண்டிய தரப்பு. எ.கா.: %1</translation>
    </message>
    <message>
        <source>The position must have %1 seats, but it has %2.</source>
        <translation>நிலையில் %1 தரப்புகள் வேண்டும்; ஆனால் %2 உள்ளன.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a legal move with a throw of %2. Use one of: %3.</source>
        <translation>%2 விழுந்தால் &quot;%1&quot; என்ற நகர்வு செல்லாது. இவற்றில் ஒன்றைத் தாருங்கள்: %3.</translation>
    </message>
    <message>
        <source>Write a position and then a throw, as in %1 1</source>
        <translation>நிலையையும் பிறகு விழுந்த எண்ணையும் எழுதுங்கள். எ.கா.: %1 1</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to make.</source>
        <translation>ஆட்டம் முடிந்துவிட்டதால் நகர்வு இல்லை.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. Use one of: %2.</source>
        <translation>&quot;%1&quot; ஆட்டக்காரர் அல்ல. இவற்றில் ஒன்றைத் தாருங்கள்: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Use one of: %2.</source>
        <translation>&quot;%1&quot; ஒரு நிறம் அல்ல. இவற்றில் ஒன்றைத் தாருங்கள்: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; விதை எண் அல்ல. 0 முதல் %2 வரையான முழு எண்ணைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>A piece of seat %1 can only be taken by another seat.</source>
        <translation>தரப்பு %1-இன் காயை வேறு தரப்புதான் பிடிக்க முடியும்.</translation>
    </message>
    <message>
        <source>The lion of seat %1 must be on a square from 1 to %2, or taken.</source>
        <translation>தரப்பு %1-இன் சிங்கம் 1 முதல் %2 வரையான கட்டத்தில் இருக்க வேண்டும், அல்லது பிடிபட்டிருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>The steps run from 1 to %1.</source>
        <translation>படிகள் 1 முதல் %1 வரை.</translation>
    </message>
    <message>
        <source>Seat %1 has two pieces on the head, which holds only one.</source>
        <translation>தரப்பு %1-இன் இரண்டு காய்கள் தலையில் உள்ளன; அங்கே ஒன்றுக்கே இடம்.</translation>
    </message>
    <message>
        <source>Opponents cannot stand together on square %1.</source>
        <translation>கட்டம் %1-இல் எதிரிகள் சேர்ந்து நிற்க முடியாது.</translation>
    </message>
    <message>
        <source>The lion on square %1 must stand alone.</source>
        <translation>கட்டம் %1-இல் உள்ள சிங்கம் தனியாக நிற்க வேண்டும்.</translation>
    </message>
    <message>
        <source>The game is over exactly when the sun is on step %1.</source>
        <translation>சூரியன் படி %1-இல் இருக்கும்போதுதான் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>The game is over exactly when %1 rounds have been played.</source>
        <translation>சரியாக %1 சுற்றுகள் ஆடியதும்தான் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>With the sun on step %1, it is the turn of seat %2.</source>
        <translation>சூரியன் படி %1-இல் இருந்தால், அது தரப்பு %2-இன் முறை.</translation>
    </message>
    <message>
        <source>No piece is taken for good in this game.</source>
        <translation>இந்த ஆட்டத்தில் எந்தக் காயும் நிரந்தரமாகப் பிடிபடாது.</translation>
    </message>
    <message>
        <source>This game has no home. Pieces start on step 0.</source>
        <translation>இந்த ஆட்டத்தில் வீடு இல்லை. காய்கள் படி 0-இல் தொடங்கும்.</translation>
    </message>
    <message>
        <source>The last step is %1.</source>
        <translation>கடைசிப் படி %1.</translation>
    </message>
    <message>
        <source>No piece stays on step %1. One that lands there is off.</source>
        <translation>படி %1-இல் எந்தக் காயும் தங்காது. அங்கே வரும் காய் பழமாகும்.</translation>
    </message>
    <message>
        <source>Seat %1 has a piece past its gate, but the gate is shut.</source>
        <translation>தரப்பு %1-இன் ஒரு காய் வாசலைத் தாண்டியுள்ளது; ஆனால் வாசல் மூடியுள்ளது.</translation>
    </message>
    <message>
        <source>Seat %1 has every piece on its start, so its gate must be shut.</source>
        <translation>தரப்பு %1-இன் எல்லாக் காய்களும் தொடக்கத்தில் உள்ளதால், அதன் வாசல் மூடியிருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2 with an opponent, but that square is not safe.</source>
        <translation>தரப்பு %1 தன் படி %2-இல் எதிரியுடன் நிற்கிறது; ஆனால் அந்தக் கட்டம் மலை அல்ல.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow one piece to a square.</source>
        <translation>தரப்பு %1-இன் படி %2-இல் பல காய்கள் உள்ளன; இந்த விதிகளில் கட்டத்துக்கு ஒரு காய்தான்.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow that only on safe squares.</source>
        <translation>தரப்பு %1-இன் படி %2-இல் பல காய்கள் உள்ளன; இந்த விதிகளில் மலைகளில் மட்டுமே அது முடியும்.</translation>
    </message>
    <message>
        <source>Only one seat can have every piece off.</source>
        <translation>ஒரு தரப்புக்கு மட்டுமே எல்லாக் காய்களும் பழமாகியிருக்க முடியும்.</translation>
    </message>
    <message>
        <source>A seat has every piece off, so the game must be over.</source>
        <translation>ஒரு தரப்பின் எல்லாக் காய்களும் பழமாகிவிட்டதால், ஆட்டம் முடிந்திருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>The game is marked as over, but no seat has every piece off.</source>
        <translation>ஆட்டம் முடிந்ததாகக் குறிக்கப்பட்டுள்ளது; ஆனால் எந்தத் தரப்புக்கும் எல்லாக் காய்களும் பழமாகவில்லை.</translation>
    </message>
    <message>
        <source>The sides are past each other, so the truce must open every gate.</source>
        <translation>தரப்புகள் ஒன்றையொன்று கடந்துவிட்டதால், சமாதானப்படி எல்லா வாசல்களும் திறக்க வேண்டும்.</translation>
    </message>
</context>
<context>
    <name>RulesSetter</name>
    <message>
        <source>You see</source>
        <translation>விழுவது</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>மதிப்பு</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>செய்வது</translation>
    </message>
</context>
<context>
    <name>RulesWords</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2-இல் %1</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>1%-க்கும் கீழ்</translation>
    </message>
    <message>
        <source>† marks our own decision, where the published rules do not say.</source>
        <translation>வெளியான விதிகள் சொல்லாத இடங்களில் நாங்கள் எடுத்த முடிவை † குறிக்கிறது.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a shell lands mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>இந்த ஆட்டத்தில் ஒரு சோழி 100-இல் %n தடவை மல்லாந்து விழும்.</numerusform>
            <numerusform>இந்த ஆட்டத்தில் ஒரு சோழி 100-இல் %n தடவை மல்லாந்து விழும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>மீண்டும் உருட்டுங்கள்.</translation>
    </message>
</context>
<context>
    <name>SaveNotices</name>
    <message>
        <source>We will keep trying.</source>
        <translation>தொடர்ந்து முயல்வோம்.</translation>
    </message>
    <message>
        <source>This game is open in another window or on another computer, so you are playing in a copy.</source>
        <translation>இந்த ஆட்டம் வேறு சாளரத்திலோ கணினியிலோ திறந்துள்ளதால், நீங்கள் அதன் நகலில் ஆடுகிறீர்கள்.</translation>
    </message>
    <message>
        <source>This class is open in another window or on another computer, so your changes go into a copy.</source>
        <translation>இந்த வகுப்பு வேறு சாளரத்திலோ கணினியிலோ திறந்துள்ளதால், உங்கள் மாற்றங்கள் ஒரு நகலில் சேரும்.</translation>
    </message>
    <message>
        <source>“Save as” can put a game on another drive.</source>
        <translation>“வேறு பெயரில் சேமி” மூலம் ஆட்டத்தை வேறு வட்டில் வைக்கலாம்.</translation>
    </message>
    <message>
        <source>“Export” can put the tallies on another drive.</source>
        <translation>“ஏற்றுமதி” மூலம் எண்ணிக்கைகளை வேறு வட்டில் வைக்கலாம்.</translation>
    </message>
</context>
<context>
    <name>SeatRowForm</name>
    <message>
        <source>Real throws</source>
        <translation>நிஜ உருட்டல்</translation>
    </message>
    <message>
        <source>Throw on your own table, and tap in what you see.</source>
        <translation>உங்கள் மேசையில் உருட்டி, விழுந்ததை இங்கே தட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>பயிற்சியாளர்</translation>
    </message>
    <message>
        <source>The coach speaks up after a big mistake.</source>
        <translation>பெரிய தவறு செய்தால் பயிற்சியாளர் சொல்வார்.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 மற்றும் %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>வரி %1: %2</translation>
    </message>
</context>
<context>
    <name>SheetDialogForm</name>
    <message>
        <source>The shaded cells will be read. Click the mark of a row or a column to change it.</source>
        <translation>நிழலிட்ட கட்டங்கள் படிக்கப்படும். வரிசை அல்லது நெடுவரிசையின் குறியை மாற்ற அதைச் சொடுக்குங்கள்.</translation>
    </message>
    <message>
        <source>Your sheet. Press Space to mark a row or a column.</source>
        <translation>உங்கள் தாள். வரிசையையோ நெடுவரிசையையோ குறிக்க Space அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>விட்டுவிடு</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>குறிப்புகள்</translation>
    </message>
    <message>
        <source>Turn the table</source>
        <translation>அட்டவணை திருப்பு</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>சோழிகள்</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
</context>
<context>
    <name>SidePanelForm</name>
    <message>
        <source>The throws so far</source>
        <translation>இதுவரை விழுந்தவை</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>உருட்டல்</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>குறிப்பு</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>உருட்டு</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>You played like %2 this time. For each choice, you gave up %3 points of your chance to win.</source>
        <translation>இந்தத் தடவை %2 போல ஆடினீர்கள். ஒரு தேர்வுக்கு உங்கள் வெற்றி வாய்ப்பில் %3 புள்ளிகள் இழந்தீர்கள்.</translation>
    </message>
    <message>
        <source>%1 played like %2.</source>
        <translation>%1 ஆடிய மட்டம்: %2.</translation>
    </message>
    <message>
        <source>This game was played with help.</source>
        <translation>இந்த ஆட்டம் உதவியுடன் ஆடப்பட்டது.</translation>
    </message>
</context>
<context>
    <name>SlidePageForm</name>
    <message>
        <source>A picture</source>
        <translation>ஒரு படம்</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>It has %n piece(s) at home.</source>
        <translation>
            <numerusform>இதன் %n காய் வீட்டில் உள்ளது.</numerusform>
            <numerusform>இதன் %n காய்கள் வீட்டில் உள்ளன.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) finished.</source>
        <translation>
            <numerusform>இதன் %n காய் பந்தயத்தை முடித்துவிட்டது.</numerusform>
            <numerusform>இதன் %n காய்கள் பந்தயத்தை முடித்துவிட்டன.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) safe on step %1.</source>
        <translation>
            <numerusform>இதன் %n காய் படி %1-இல் பாதுகாப்பாக உள்ளது.</numerusform>
            <numerusform>இதன் %n காய்கள் படி %1-இல் பாதுகாப்பாக உள்ளன.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) on step %1.</source>
        <translation>
            <numerusform>இதன் %n காய் படி %1-இல் உள்ளது.</numerusform>
            <numerusform>இதன் %n காய்கள் படி %1-இல் உள்ளன.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is on step %2.</source>
        <translation>%1 படி %2-இல் உள்ளது.</translation>
    </message>
    <message>
        <source>The %1 is at home.</source>
        <translation>%1 வீட்டில் உள்ளது.</translation>
    </message>
    <message>
        <source>The %1 has finished.</source>
        <translation>%1 பந்தயத்தை முடித்துவிட்டது.</translation>
    </message>
    <message>
        <source>The %1 has been taken.</source>
        <translation>%1 பிடிபட்டுவிட்டது.</translation>
    </message>
    <message>
        <source>On the route of %2, step %3 holds a piece of %1.</source>
        <translation>%2 தரப்பின் பாதையில், படி %3-இல் %1 தரப்பின் காய் உள்ளது.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to step %3.</source>
        <translation>%1 படி %2-இலிருந்து படி %3-க்குச் செல்கிறது.</translation>
    </message>
    <message>
        <source>The %1 goes from home to step %3.</source>
        <translation>%1 வீட்டிலிருந்து படி %3-க்குச் செல்கிறது.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to the finish.</source>
        <translation>%1 படி %2-இலிருந்து முடிவுக்குச் செல்கிறது.</translation>
    </message>
    <message>
        <source>The sun is on step %1.</source>
        <translation>சூரியன் படி %1-இல் உள்ளது.</translation>
    </message>
</context>
<context>
    <name>StartPageForm</name>
    <message>
        <source>Vimanam</source>
        <translation>விமானம்</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India</source>
        <translation>காய்களும் சோழிகளும் கொண்ட தென்னிந்தியப் பந்தயம்</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>தொடர்க</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>கற்க</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>பயிற்சி</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>இருவர் ஆட்டம்</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>கணினியுடன் ஆடு</translation>
    </message>
    <message>
        <source>Names and level…</source>
        <translation>பெயர், மட்டம்…</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>பிற ஆட்டங்கள்…</translation>
    </message>
    <message>
        <source>Past games…</source>
        <translation>ஆடியவை…</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>வகுப்பறை</translation>
    </message>
</context>
<context>
    <name>SummaryDialogForm</name>
    <message>
        <source>See the board</source>
        <translation>பலகையைப் பார்</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>அலசல்</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>புதிய ஆட்டம்…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>மறு ஆட்டம்</translation>
    </message>
</context>
<context>
    <name>TallyPageWords</name>
    <message>
        <source>Our names:</source>
        <translation>எங்கள் பெயர்கள்:</translation>
    </message>
    <message>
        <source>We think the commonest number of mouths up will be:</source>
        <translation>எத்தனை மல்லாப்பது அதிகம் வரும்? எங்கள் ஊகம்:</translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s).</source>
        <translation>
            <numerusform>%n சோழியை எடுங்கள்.</numerusform>
            <numerusform>%n சோழிகளை எடுங்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shake and throw them %Ln time(s).</source>
        <translation>
            <numerusform>அவற்றைக் குலுக்கி %Ln தடவை உருட்டுங்கள்.</numerusform>
            <numerusform>அவற்றைக் குலுக்கி %Ln தடவை உருட்டுங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each throw, count the mouths that are up and make one tally mark in that row. With ordinary dice, count a 1, 3 or 5 as a mouth up.</source>
        <translation>ஒவ்வோர் உருட்டலுக்குப் பிறகும் மல்லாந்தவற்றை எண்ணி, அந்த வரிசையில் ஒரு நேர்க்கோட்டுக் குறி இடுங்கள். சாதாரணப் பகடைகளில் 1, 3 அல்லது 5 விழுந்தால் மல்லாந்ததாக எண்ணுங்கள்.</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>மல்லாந்தவை</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>எ.கா.</translation>
    </message>
    <message>
        <source>Squares moved</source>
        <translation>நகரும் கட்டம்</translation>
    </message>
    <message>
        <source>Tally marks</source>
        <translation>நேர்க்கோட்டுக் குறிகள்</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>எத்தனை</translation>
    </message>
    <message>
        <source>Add up the counts. Do they come to %L1?</source>
        <translation>எண்ணிக்கைகளைக் கூட்டுங்கள். %L1 வருகிறதா?</translation>
    </message>
    <message>
        <source>Our commonest number of mouths up was:</source>
        <translation>எங்களுக்கு அதிகம் வந்த மல்லாந்தவற்றின் எண்:</translation>
    </message>
    <message>
        <source>We think that is because:</source>
        <translation>நாங்கள் நினைக்கும் காரணம்:</translation>
    </message>
    <message>
        <source>Tally sheet %1</source>
        <translation>எண்ணிக்கைத் தாள் %1</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>வழிகளை எண்ணுதல்</translation>
    </message>
    <message>
        <source>Each row of circles is one throw. Shade the shells that are mouth up. Find every different way, and count them. You will not need all the circles.</source>
        <translation>வட்டங்களின் ஒவ்வொரு வரிசையும் ஓர் உருட்டல். மல்லாந்த சோழிகளுக்கு நிழலிடுங்கள். வெவ்வேறு வழிகள் எல்லாவற்றையும் கண்டுபிடித்து எண்ணுங்கள். எல்லா வட்டங்களும் தேவைப்படாது.</translation>
    </message>
    <message>
        <source>The different ways</source>
        <translation>வெவ்வேறு வழிகள்</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>எத்தனை?</translation>
    </message>
    <message>
        <source>How many ways are there in all?</source>
        <translation>மொத்தம் எத்தனை வழிகள்?</translation>
    </message>
</context>
<context>
    <name>TeachingMaterial</name>
    <message>
        <source>Press Classroom on the first screen, and then the lesson. Go forward with a clicker or Page Down, and back with Page Up. You can leave, and come back to the same step.</source>
        <translation>முகப்பில் ‘வகுப்பறை’யையும், பிறகு பாடத்தையும் அழுத்துங்கள். கிளிக்கர் அல்லது Page Down மூலம் முன்னேயும், Page Up மூலம் பின்னேயும் செல்லுங்கள். வெளியேறினாலும் அதே படிக்குத் திரும்பி வரலாம்.</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team %1</source>
        <translation>அணி %1</translation>
    </message>
    <message numerus="yes">
        <source>That is too many. A team can have up to %n member(s).</source>
        <translation>
            <numerusform>மிக அதிகம். ஓர் அணியில் %n பேர் வரை இருக்கலாம்.</numerusform>
            <numerusform>மிக அதிகம். ஓர் அணியில் %n பேர் வரை இருக்கலாம்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put commas between the names.</source>
        <translation>பெயர்களுக்கு இடையே காற்புள்ளி இடுங்கள்.</translation>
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
        <translation>மனிதர்</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>புதியவர்</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>பழகியவர்</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>வல்லவர்</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>நிபுணர்</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>மேதை</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>தற்செயல்</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>பேராசை</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>தங்கம்</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>நீலம்</translation>
    </message>
    <message>
        <source>White</source>
        <translation>வெள்ளை</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>பச்சை</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ரோஸ்</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>ஊதா</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>ஆடுபவர் %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>கணினி</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>கணினி %1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>ஓர் ஆட்டம்</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>%1 ஆட்டத் தொடர்</translation>
    </message>
    <message>
        <source>no mouths up</source>
        <translation>0 மல்லாந்தது</translation>
    </message>
    <message numerus="yes">
        <source>%n mouth(s) up</source>
        <translation>
            <numerusform>%n மல்லாந்தது</numerusform>
            <numerusform>%n மல்லாந்தவை</numerusform>
        </translation>
    </message>
    <message>
        <source>no odd faces</source>
        <translation>ஒற்றை எண் இல்லை</translation>
    </message>
    <message numerus="yes">
        <source>%n odd face(s)</source>
        <translation>
            <numerusform>%n ஒற்றை எண்</numerusform>
            <numerusform>%n ஒற்றை எண்கள்</numerusform>
        </translation>
    </message>
    <message>
        <source>two blanks</source>
        <translation>இரண்டும் வெற்று</translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s)</source>
        <translation>
            <numerusform>%n புள்ளி</numerusform>
            <numerusform>%n புள்ளிகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>no white tips</source>
        <translation>வெள்ளை முனை இல்லை</translation>
    </message>
    <message numerus="yes">
        <source>%n white tip(s)</source>
        <translation>
            <numerusform>%n வெள்ளை முனை</numerusform>
            <numerusform>%n வெள்ளை முனைகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, throw the shells.</source>
        <translation>%1, சோழிகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Throw the real shells for %1.</source>
        <translation>%1 சார்பாக நிஜச் சோழிகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>How many mouths are up?</source>
        <translation>எத்தனை மல்லாந்துள்ளன?</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>சோழிகள் சீரானவையா?</translation>
    </message>
    <message>
        <source>%1, throw the dice.</source>
        <translation>%1, பகடைகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Throw the real dice for %1.</source>
        <translation>%1 சார்பாக நிஜப் பகடைகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>How many dice show 1, 3 or 5?</source>
        <translation>எத்தனை பகடைகளில் 1, 3 அல்லது 5?</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>பகடைகள் சீரானவையா?</translation>
    </message>
    <message>
        <source>%1, throw the sticks.</source>
        <translation>%1, தாயக்கட்டைகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Throw the real sticks for %1.</source>
        <translation>%1 சார்பாக நிஜத் தாயக்கட்டைகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>How many spots are on top?</source>
        <translation>மேலே எத்தனை புள்ளிகள்?</translation>
    </message>
    <message>
        <source>Are the sticks fair?</source>
        <translation>தாயக்கட்டைகள் சீரானவையா?</translation>
    </message>
    <message>
        <source>%1, throw the pyramids.</source>
        <translation>%1, பிரமிடுகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Throw the real pyramids for %1.</source>
        <translation>%1 சார்பாக நிஜப் பிரமிடுகளை உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>How many white tips point up?</source>
        <translation>மேலே எத்தனை வெள்ளை முனைகள்?</translation>
    </message>
    <message>
        <source>Are the pyramids fair?</source>
        <translation>பிரமிடுகள் சீரானவையா?</translation>
    </message>
</context>
<context>
    <name>TextLimit</name>
    <message numerus="yes">
        <source>That is too long. There is room for %Ln letter(s).</source>
        <translation>
            <numerusform>மிக நீளம். %Ln எழுத்துகளுக்கே இடம் உள்ளது.</numerusform>
            <numerusform>மிக நீளம். %Ln எழுத்துகளுக்கே இடம் உள்ளது.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackWords</name>
    <message>
        <source>%1 of %2 off</source>
        <translation>பழம் %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate open</source>
        <translation>பழம் %1/%2 · வாசல் திறப்பு</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate shut</source>
        <translation>பழம் %1/%2 · வாசல் அடைப்பு</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>உருட்டல்கள்</translation>
    </message>
</context>
<context>
    <name>UsualGameDialogForm</name>
    <message>
        <source>Names, level and length</source>
        <translation>பெயர்கள், மட்டம், நீளம்</translation>
    </message>
    <message>
        <source>The start screen will use these for Two players and for Play the computer.</source>
        <translation>முகப்பில் உள்ள ‘இருவர் ஆட்டம்’, ‘கணினியுடன் ஆடு’ இரண்டும் இவற்றைப் பயன்படுத்தும்.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>உங்கள் பெயர்</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>நண்பர் பெயர்</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>கணினியின் மட்டம்</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>எத்தனை ஆட்டங்கள்?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>முடிந்தது</translation>
    </message>
</context>
<context>
    <name>VimanamRulesWords</name>
    <message>
        <source>The race</source>
        <translation>பந்தயம்</translation>
    </message>
    <message numerus="yes">
        <source>Two players race, with %n coin(s) each.</source>
        <translation>
            <numerusform>ஆளுக்கு %n காயுடன் இருவர் போட்டியிடுவார்கள்.</numerusform>
            <numerusform>ஆளுக்கு %n காய்களுடன் இருவர் போட்டியிடுவார்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both go up the bridge, round the ring in opposite directions, up the stem and along your own arm.</source>
        <translation>இருவரும் பாலத்தில் ஏறி, வளையத்தை எதிரெதிர்த் திசைகளில் சுற்றி, தண்டில் ஏறி, அவரவர் கிளை வழியே செல்வீர்கள்.</translation>
    </message>
    <message>
        <source>The first player to bear every coin off the board wins.</source>
        <translation>எல்லாக் காய்களையும் முதலில் பழமாக்குபவர் வெல்வார்.</translation>
    </message>
    <message>
        <source>The first player starts, unless you choose or roll a die for it.</source>
        <translation>நீங்களே தேர்வு செய்யாவிட்டாலோ பகடை உருட்டி முடிவு செய்யாவிட்டாலோ, முதல் ஆட்டக்காரர் தொடங்குவார்.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>உருட்டுதல்</translation>
    </message>
    <message>
        <source>Throw two stick dice and add up the spots.</source>
        <translation>இரண்டு தாயக்கட்டைகளை உருட்டி, புள்ளிகளைக் கூட்டுங்கள்.</translation>
    </message>
    <message>
        <source>Two blanks count 12, and each number does what it does with shells.</source>
        <translation>இரண்டும் வெற்றாக விழுந்தால் 12. ஒவ்வோர் எண்ணுக்கும் சோழிகளில் உள்ள அதே பலன்தான்.</translation>
    </message>
    <message>
        <source>Throw six dice and count those that show 1, 3 or 5.</source>
        <translation>ஆறு பகடைகளை உருட்டி, 1, 3 அல்லது 5 காட்டுபவற்றை எண்ணுங்கள்.</translation>
    </message>
    <message>
        <source>If none of them does, the throw counts 12.</source>
        <translation>எதுவும் அப்படிக் காட்டாவிட்டால் மதிப்பு 12.</translation>
    </message>
    <message>
        <source>Throw six shells and count those that land mouth up.</source>
        <translation>ஆறு சோழிகளை உருட்டி, மல்லாந்தவற்றை (வாய் மேலே இருப்பவை) எண்ணுங்கள்.</translation>
    </message>
    <message>
        <source>If no mouth is up, the throw counts 12.</source>
        <translation>எதுவும் மல்லாக்காவிட்டால் மதிப்பு 12.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw.</source>
        <translation>1, 5, 6 அல்லது 12 விழுந்தால் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>It does so even if you could not use it.</source>
        <translation>அந்த எண்ணை ஆட முடியாவிட்டாலும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>நகர்த்துதல்</translation>
    </message>
    <message>
        <source>Coins start at home. A 1 or a 5 can bring one in, onto your first square.</source>
        <translation>காய்கள் வீட்டில் தொடங்கும். 1 அல்லது 5 விழுந்தால் ஒன்றை உங்கள் முதல் கட்டத்தில் இறக்கலாம்.</translation>
    </message>
    <message>
        <source>Otherwise, one coin moves the whole throw. It may jump over any coin.</source>
        <translation>மற்றபடி, விழுந்த எண் முழுவதையும் ஒரே காய் நகர வேண்டும். அது எந்தக் காயையும் தாண்டலாம்.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>நகர்த்த முடிந்தால் நகர்த்தியே ஆக வேண்டும். முடியாவிட்டால் நகர்த்தாமல் விட வேண்டும்.</translation>
    </message>
    <message>
        <source>Only one coin fits on a square, so a coin on a safe square blocks it.</source>
        <translation>ஒரு கட்டத்தில் ஒரு காய்தான் நிற்கலாம்; எனவே மலையில் நிற்கும் காய் அதை அடைத்துவிடும்.</translation>
    </message>
    <message>
        <source>Your own coins may share only safe squares.</source>
        <translation>உங்கள் காய்கள் மலைகளில் மட்டுமே சேர்ந்து நிற்கலாம்.</translation>
    </message>
    <message>
        <source>Your own coins may share any square.</source>
        <translation>உங்கள் காய்கள் எந்தக் கட்டத்திலும் சேர்ந்து நிற்கலாம்.</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>வெட்டுதல்</translation>
    </message>
    <message>
        <source>Land on the other player’s coin to cut it. It goes home, and you throw again.</source>
        <translation>எதிரிக் காயின் கட்டத்தில் போய் நின்றால் அது வெட்டுப்படும். அது வீட்டுக்குப் போகும்; நீங்கள் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>If several coins stand there, you cut them all.</source>
        <translation>அங்கே பல காய்கள் நின்றால் எல்லாம் வெட்டுப்படும்.</translation>
    </message>
    <message>
        <source>Nothing is cut on a safe square.</source>
        <translation>மலையில் எதையும் வெட்ட முடியாது.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower.</source>
        <translation>பூ உள்ள கட்டங்களே பாதுகாப்பான மலைகள்.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower. Both players may stand there.</source>
        <translation>பூ உள்ள கட்டங்களே பாதுகாப்பான மலைகள். அங்கே இருவரும் நிற்கலாம்.</translation>
    </message>
    <message>
        <source>A cut with a 1, 5, 6 or 12 earns one more throw, not two.</source>
        <translation>1, 5, 6 அல்லது 12 விழுந்து வெட்டினால், கூடுதலாக ஓர் உருட்டல்தான்; இரண்டு அல்ல.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>வாசல்</translation>
    </message>
    <message>
        <source>Your coins cannot pass your gate until you have cut a coin. One cut opens it for good.</source>
        <translation>நீங்கள் ஒரு காயை வெட்டும் வரை உங்கள் காய்கள் வாசலைக் கடக்க முடியாது. ஒரு தடவை வெட்டினால் அது நிரந்தரமாகத் திறக்கும்.</translation>
    </message>
    <message>
        <source>The gate stands just after the inner corner.</source>
        <translation>உள் மூலையைக் கடந்தவுடன் வாசல் உள்ளது.</translation>
    </message>
    <message>
        <source>The gate stands just before the inner corner.</source>
        <translation>உள் மூலைக்குச் சற்று முன் வாசல் உள்ளது.</translation>
    </message>
    <message>
        <source>If the two sides pass each other and nobody has cut, both gates open.</source>
        <translation>யாரும் வெட்டாமலே இரு தரப்புகளும் ஒன்றையொன்று கடந்துவிட்டால், இரு வாசல்களும் திறக்கும்.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw to one step past the end of its arm.</source>
        <translation>கிளையின் முடிவுக்கு ஒரு படி அப்பால் செல்லச் சரியான எண் விழுந்தால் காய் பழமாகும்.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw onto the last square of its arm.</source>
        <translation>கிளையின் கடைசிக் கட்டத்தை அடையச் சரியான எண் விழுந்தால் காய் பழமாகும்.</translation>
    </message>
    <message>
        <source>A coin bears off with any throw that takes it past the end of its arm.</source>
        <translation>கிளையின் முடிவைத் தாண்டும் எந்த எண் விழுந்தாலும் காய் பழமாகும்.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>பழமாக்குதல்</translation>
    </message>
    <message>
        <source>To bear a coin off is to take it off the board at the end of its race.</source>
        <translation>பந்தயத்தை முடித்த காயைப் பலகையிலிருந்து எடுப்பதே பழமாக்குதல்.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s), or bring a coin in.</source>
        <translation>
            <numerusform>%n கட்டம் நகர்த்துங்கள், அல்லது ஒரு காயை இறக்குங்கள்.</numerusform>
            <numerusform>%n கட்டம் நகர்த்துங்கள், அல்லது ஒரு காயை இறக்குங்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n கட்டம் நகர்த்துங்கள்.</numerusform>
            <numerusform>%n கட்டம் நகர்த்துங்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The published rules give no count of squares. Ours is reconstructed from Panchi, a close relative, and we chose the length of the arms. On this board the safe squares of the ring are %n step(s) apart.</source>
        <translation>
            <numerusform>வெளியான விதிகளில் கட்டங்களின் எண்ணிக்கை இல்லை. நம் பலகை இதன் நெருங்கிய உறவான பஞ்சியை வைத்து அமைக்கப்பட்டது; கிளைகளின் நீளத்தை நாங்களே தேர்ந்தோம். இந்தப் பலகையில் வளையத்தின் மலைகள் %n படி இடைவெளியில் உள்ளன.</numerusform>
            <numerusform>வெளியான விதிகளில் கட்டங்களின் எண்ணிக்கை இல்லை. நம் பலகை இதன் நெருங்கிய உறவான பஞ்சியை வைத்து அமைக்கப்பட்டது; கிளைகளின் நீளத்தை நாங்களே தேர்ந்தோம். இந்தப் பலகையில் வளையத்தின் மலைகள் %n படி இடைவெளியில் உள்ளன.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>இறக்கு</translation>
    </message>
</context>
<context>
    <name>VimanamWords</name>
    <message>
        <source>Vimanam</source>
        <translation>விமானம்</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>மரபு</translation>
    </message>
    <message>
        <source>Six coins and six shells, as played in Mysore.</source>
        <translation>மைசூரில் ஆடுவது போல ஆறு காய்கள், ஆறு சோழிகள்.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>விரைவு</translation>
    </message>
    <message>
        <source>Three coins and a small board. Start here.</source>
        <translation>மூன்று காய்கள், சிறிய பலகை. இதில் தொடங்குங்கள்.</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>மணிகள்</translation>
    </message>
    <message>
        <source>One coin to a square, so coins can block.</source>
        <translation>கட்டத்துக்கு ஒரு காய்; எனவே காய்கள் தடுக்கலாம்.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>தாயக்கட்டை</translation>
    </message>
    <message>
        <source>Two stick dice take the place of the shells.</source>
        <translation>சோழிகளுக்குப் பதில் இரண்டு தாயக்கட்டைகள்.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>குடும்பம்</translation>
    </message>
    <message>
        <source>Twelve coins each and stick dice. A long game.</source>
        <translation>ஆளுக்குப் பன்னிரண்டு காய்கள், தாயக்கட்டைகள். நீண்ட ஆட்டம்.</translation>
    </message>
    <message>
        <source>Steps between safe squares</source>
        <translation>மலைகளுக்கு இடையே படிகள்</translation>
    </message>
    <message>
        <source>Coins for each player</source>
        <translation>ஆளுக்குக் காய்கள்</translation>
    </message>
    <message>
        <source>What you throw</source>
        <translation>உருட்டுவது</translation>
    </message>
    <message>
        <source>Six cowrie shells</source>
        <translation>ஆறு சோழிகள்</translation>
    </message>
    <message>
        <source>Six ordinary dice</source>
        <translation>ஆறு சாதாரணப் பகடைகள்</translation>
    </message>
    <message>
        <source>Two stick dice</source>
        <translation>இரண்டு தாயக்கட்டைகள்</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100-இல் சோழி மல்லாக்கும் தடவைகள்</translation>
    </message>
    <message>
        <source>Your coins may share</source>
        <translation>உங்கள் காய்கள் சேர்வது</translation>
    </message>
    <message>
        <source>Any square</source>
        <translation>எந்தக் கட்டத்திலும்</translation>
    </message>
    <message>
        <source>Only safe squares</source>
        <translation>மலைகளில் மட்டும்</translation>
    </message>
    <message>
        <source>No square at all</source>
        <translation>எங்கும் கூடாது</translation>
    </message>
    <message>
        <source>A coin leaves the board with</source>
        <translation>காய் பழமாக</translation>
    </message>
    <message>
        <source>An exact throw past the end</source>
        <translation>முடிவைத் தாண்டச் சரியான எண்</translation>
    </message>
    <message>
        <source>An exact throw onto the end</source>
        <translation>முடிவை அடையச் சரியான எண்</translation>
    </message>
    <message>
        <source>Any throw past the end</source>
        <translation>முடிவைத் தாண்டும் எந்த எண்ணும்</translation>
    </message>
    <message>
        <source>The gate stands</source>
        <translation>வாசல் இருப்பது</translation>
    </message>
    <message>
        <source>Before the inner corner</source>
        <translation>உள் மூலைக்கு முன்</translation>
    </message>
    <message>
        <source>After the inner corner</source>
        <translation>உள் மூலைக்குப் பின்</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>காய்</translation>
    </message>
    <message>
        <source>Cut and throw again</source>
        <translation>வெட்டி, மீண்டும் உருட்டு</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>வெட்டு</translation>
    </message>
    <message>
        <source>Take a coin off the board</source>
        <translation>காயைப் பழமாக்கு</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>பழம்</translation>
    </message>
    <message>
        <source>Takes a coin off.</source>
        <translation>ஒரு காய் பழமாகிறது.</translation>
    </message>
    <message>
        <source>Bring a coin in</source>
        <translation>காயை இறக்கு</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>இறக்கு</translation>
    </message>
    <message>
        <source>Brings a coin in.</source>
        <translation>ஒரு காய் இறங்குகிறது.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>வாசலில் நுழை</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>வாசல்</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>வாசலில் நுழைகிறது.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>மலைக்குச் செல்</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>மலையேறு</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>மலை ஏறுகிறது.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>மலையை விட்டு நகர்</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>கிளம்பு</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>முன்னேறுகிறது.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>முன்னேறு</translation>
    </message>
    <message>
        <source>That coin has finished its race.</source>
        <translation>அந்தக் காய் பழமாகிவிட்டது.</translation>
    </message>
    <message>
        <source>Needs a 1 or a 5.</source>
        <translation>1 அல்லது 5 வேண்டும்.</translation>
    </message>
    <message>
        <source>A coin at home needs a 1 or a 5 to come in.</source>
        <translation>வீட்டில் உள்ள காய் இறங்க 1 அல்லது 5 வேண்டும்.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>வாசல் மூடியுள்ளது.</translation>
    </message>
    <message>
        <source>The gate is shut. Cut a coin to open it.</source>
        <translation>வாசல் மூடியுள்ளது. திறக்க ஒரு காயை வெட்டுங்கள்.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>விழுந்த எண் மிகப் பெரியது.</translation>
    </message>
    <message>
        <source>The throw is too big for a coin so near the end.</source>
        <translation>முடிவுக்கு இவ்வளவு அருகில் உள்ள காய்க்கு இந்த எண் மிகப் பெரியது.</translation>
    </message>
    <message>
        <source>The square is taken.</source>
        <translation>கட்டம் காலியாக இல்லை.</translation>
    </message>
    <message>
        <source>The square is taken by a coin of the same side.</source>
        <translation>அந்தக் கட்டத்தில் அதே தரப்பின் காய் உள்ளது.</translation>
    </message>
    <message>
        <source>The safe square is taken by the other side.</source>
        <translation>அந்த மலையில் எதிரியின் காய் உள்ளது.</translation>
    </message>
    <message>
        <source>This throw does not take the coin to that square.</source>
        <translation>இந்த எண்ணுக்குக் காய் அந்தக் கட்டத்தை அடையாது.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>%1 தரப்பின் வாசல் திறந்துவிட்டது.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no cut, so both gates open.</source>
        <translation>வெட்டு இல்லாமலே தரப்புகள் ஒன்றையொன்று கடந்ததால், இரு வாசல்களும் திறக்கின்றன.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 விழுந்தால் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message>
        <source>A cut earns another throw.</source>
        <translation>வெட்டினால் மீண்டும் உருட்டலாம்.</translation>
    </message>
    <message numerus="yes">
        <source>Cuts %n coin(s) of %1!</source>
        <translation>
            <numerusform>%1 தரப்பின் %n காயை வெட்டுகிறது!</numerusform>
            <numerusform>%1 தரப்பின் %n காய்களை வெட்டுகிறது!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a coin %n square(s).</source>
        <translation>
            <numerusform>%1, ஒரு காயை %n கட்டம் நகர்த்துங்கள்.</numerusform>
            <numerusform>%1, ஒரு காயை %n கட்டம் நகர்த்துங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, bring a coin in.</source>
        <translation>%1, ஒரு காயை இறக்குங்கள்.</translation>
    </message>
    <message>
        <source>%1, bring a coin in or move one.</source>
        <translation>%1, காயை இறக்குங்கள் அல்லது நகர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>Pick a coin on the board, or a button below.</source>
        <translation>பலகையில் ஒரு காயையோ கீழே ஒரு பொத்தானையோ தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>That coin belongs to %1.</source>
        <translation>அது %1 தரப்பின் காய்.</translation>
    </message>
    <message>
        <source>%1 can never cut a coin now, and so cannot win.</source>
        <translation>%1 இனி எந்தக் காயையும் வெட்ட முடியாது; எனவே வெல்ல முடியாது.</translation>
    </message>
    <message>
        <source>%1 cuts a coin, and %2 does not.</source>
        <translation>%1 ஒரு காயை வெட்டும்; %2 வெட்டாது.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a cut is %3, not %4.</source>
        <translation>%1 அதிகப் பாதுகாப்பானது: வெட்டுப்படும் ஆபத்து %4 அல்ல, %3 தான்.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would cut a coin, not %4.</source>
        <translation>%1 அதிகம் அச்சுறுத்தும்: அடுத்த உருட்டல்களில் %4 அல்ல, %3 ஒரு காயை வெட்டும்.</translation>
    </message>
    <message>
        <source>Coins off</source>
        <translation>பழமான காய்கள்</translation>
    </message>
    <message>
        <source>Coins cut</source>
        <translation>வெட்டிய காய்கள்</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>Classroom mode</source>
        <translation>வகுப்பறைப் பயன்முறை</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n வழி</numerusform>
            <numerusform>%n வழிகள்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::CardDealer</name>
    <message>
        <source>Open your own cards</source>
        <translation>உங்கள் அட்டைகளைத் திற</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>விரிதாள்கள்</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>ஒட்ட எதுவும் இல்லை</translation>
    </message>
    <message>
        <source>Copy the cards&apos; rows in your spreadsheet, and then try again.</source>
        <translation>விரிதாளில் அட்டைகளின் வரிசைகளை நகலெடுத்து, மீண்டும் முயலுங்கள்.</translation>
    </message>
    <message>
        <source>Those cards cannot be read</source>
        <translation>அந்த அட்டைகளைப் படிக்க முடியவில்லை</translation>
    </message>
    <message>
        <source>Your cards are ready</source>
        <translation>உங்கள் அட்டைகள் தயார்</translation>
    </message>
    <message>
        <source>Start a game, and a card will come up before each move.</source>
        <translation>ஆட்டத்தைத் தொடங்குங்கள். ஒவ்வொரு நகர்வுக்கும் முன் ஓர் அட்டை வரும்.</translation>
    </message>
    <message>
        <source>Are these your cards?</source>
        <translation>இவை உங்கள் அட்டைகளா?</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>பயன்படுத்து</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n card(s). The first says: %1</source>
        <translation>
            <numerusform>இதில் %n அட்டை உள்ளது. முதலாவது: %1</numerusform>
            <numerusform>இதில் %n அட்டைகள் உள்ளன. முதலாவது: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no answer.</source>
        <translation>அதற்கு விடை இல்லை.</translation>
    </message>
    <message>
        <source>Its answer is: %1</source>
        <translation>அதன் விடை: %1</translation>
    </message>
    <message>
        <source>The standard cards will be used this time.</source>
        <translation>இந்தத் தடவை வழக்கமான அட்டைகள் பயன்படும்.</translation>
    </message>
    <message>
        <source>There are no cards to deal</source>
        <translation>கொடுக்க அட்டைகள் இல்லை</translation>
    </message>
    <message>
        <source>Every card is skipped. Tick some under “Read and write cards”.</source>
        <translation>எல்லா அட்டைகளும் தவிர்க்கப்பட்டுள்ளன. “அட்டைகளைப் படி, எழுது” என்பதில் சிலவற்றை டிக் செய்யுங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardDialog</name>
    <message>
        <source>A puzzle</source>
        <translation>புதிர்</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>செயல்</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>கேள்வி</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>முதலில் இங்கே ஏதாவது எழுதுங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardsDialog</name>
    <message>
        <source>The cards were not saved</source>
        <translation>அட்டைகள் சேமிக்கப்படவில்லை</translation>
    </message>
    <message>
        <source>Delete this card for good?</source>
        <translation>இந்த அட்டையை நிரந்தரமாக நீக்கவா?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Save the ticked cards</source>
        <translation>டிக் செய்த அட்டைகளைச் சேமி</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>விரிதாள்கள்</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>அட்டைகள்</translation>
    </message>
</context>
<context>
    <name>vimanam::ChallengeDialog</name>
    <message>
        <source>A puzzle for %1</source>
        <translation>%1: ஒரு புதிர்</translation>
    </message>
    <message>
        <source>A task for %1</source>
        <translation>%1: ஒரு செயல்</translation>
    </message>
    <message>
        <source>A question for %1</source>
        <translation>%1: ஒரு கேள்வி</translation>
    </message>
    <message>
        <source>Do this in time, or lose the move.</source>
        <translation>நேரத்துக்குள் செய்யுங்கள்; இல்லையேல் நகர்வை இழப்பீர்கள்.</translation>
    </message>
    <message>
        <source>Show what counts</source>
        <translation>எது வெற்றி?</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n நொடி</numerusform>
            <numerusform>%n நொடிகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>நேரம் முடிந்தது!</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>நேரம் நிறுத்து</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>நேரம் தொடங்கு</translation>
    </message>
    <message>
        <source>On a clicker, forward means Done and back means Failed.</source>
        <translation>கிளிக்கரில் ‘முன்’ என்றால் ‘முடிந்தது’; ‘பின்’ என்றால் ‘தோல்வி’.</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceBar</name>
    <message>
        <source>Each player’s chance to win</source>
        <translation>ஒவ்வொருவரின் வெற்றி வாய்ப்பு</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceGraph</name>
    <message>
        <source>The more of its colour, the better a side’s chance to win. Pick any moment.</source>
        <translation>ஒரு தரப்பின் நிறம் அதிகமானால் அதன் வெற்றி வாய்ப்பும் அதிகம். எந்தத் தருணத்தையும் தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassBook</name>
    <message>
        <source>The last class, %1, cannot be read, so this is a new one. %2</source>
        <translation>கடைசி வகுப்பை (%1) படிக்க முடியாததால், இது புதிய வகுப்பு. %2</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassFiles</name>
    <message>
        <source>Delete this class for good?</source>
        <translation>இந்த வகுப்பை நிரந்தரமாக நீக்கவா?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>The class was not deleted</source>
        <translation>வகுப்பு நீக்கப்படவில்லை</translation>
    </message>
    <message>
        <source>That class cannot be opened</source>
        <translation>அந்த வகுப்பைத் திறக்க முடியவில்லை</translation>
    </message>
    <message>
        <source>%1

The file is left as it is, in %2</source>
        <translation>%1

கோப்பு அப்படியே இங்கே உள்ளது: %2</translation>
    </message>
    <message>
        <source>This class is not saved</source>
        <translation>இந்த வகுப்பு சேமிக்கப்படவில்லை</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>மாற்றங்களைக் கைவிடு</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>ஒட்ட எதுவும் இல்லை</translation>
    </message>
    <message>
        <source>Copy the groups&apos; rows in your spreadsheet, and then press Paste.</source>
        <translation>விரிதாளில் குழுக்களின் வரிசைகளை நகலெடுத்து, ‘ஒட்டு’ அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Those tallies cannot be read</source>
        <translation>அந்த எண்ணிக்கைகளைப் படிக்க முடியவில்லை</translation>
    </message>
    <message>
        <source>Open a sheet of tallies</source>
        <translation>எண்ணிக்கைத் தாளைத் திற</translation>
    </message>
    <message>
        <source>Sheets saved as CSV</source>
        <translation>CSV ஆகச் சேமித்த தாள்கள்</translation>
    </message>
    <message>
        <source>That sheet cannot be read</source>
        <translation>அந்தத் தாளைப் படிக்க முடியவில்லை</translation>
    </message>
    <message>
        <source>Are these your tallies?</source>
        <translation>இவை உங்கள் எண்ணிக்கைகளா?</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>வகுப்பில் சேர்</translation>
    </message>
    <message>
        <source>The class is as it was before.</source>
        <translation>வகுப்பு முன்பு இருந்தபடியே உள்ளது.</translation>
    </message>
    <message>
        <source>Export the tallies</source>
        <translation>எண்ணிக்கைகளை ஏற்றுமதி செய்</translation>
    </message>
    <message>
        <source>tallies</source>
        <translation>எண்ணிக்கைகள்</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>படத்தை ஏற்றுமதி செய்</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG படங்கள்</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassesDialog</name>
    <message>
        <source>That is too many. A class can have up to %1 children.</source>
        <translation>மிக அதிகம். ஒரு வகுப்பில் %1 மாணவர்கள் வரை இருக்கலாம்.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Open it to see why.</source>
        <translation>%1 படிக்க முடியவில்லை. காரணம் அறிய அதைத் திறங்கள்.</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>பிற வகுப்புகள்</translation>
    </message>
    <message>
        <source>There are no other classes yet.</source>
        <translation>இன்னும் வேறு வகுப்புகள் இல்லை.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomBar</name>
    <message>
        <source>Classroom</source>
        <translation>வகுப்பறை</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomFeature</name>
    <message>
        <source>Classroom &amp;mode</source>
        <translation>வகுப்பறைப் பயன்முறை</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>Show on scr&amp;een</source>
        <translation>காட்டும் திரை</translation>
    </message>
    <message>
        <source>Game for two &amp;teams…</source>
        <translation>இரு அணி ஆட்டம்…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>அணிகள்</translation>
    </message>
    <message>
        <source>Show the step &amp;numbers</source>
        <translation>படி எண்களைக் காட்டு</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>படிகள்</translation>
    </message>
    <message>
        <source>Show the s&amp;quares’ letters</source>
        <translation>கட்ட எழுத்துகளைக் காட்டு</translation>
    </message>
    <message>
        <source>Show the &amp;risk</source>
        <translation>ஆபத்தைக் காட்டு</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>ஆபத்து</translation>
    </message>
    <message>
        <source>Count the &amp;whole turn</source>
        <translation>முழு முறையையும் கணக்கிடு</translation>
    </message>
    <message>
        <source>&amp;Challenge before each move</source>
        <translation>ஒவ்வொரு நகர்வுக்கும் முன் சவால்</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>சவால்</translation>
    </message>
    <message>
        <source>Re&amp;ad and write cards…</source>
        <translation>அட்டைகளைப் படி, எழுது…</translation>
    </message>
    <message>
        <source>Use my &amp;own cards…</source>
        <translation>என் அட்டைகளைப் பயன்படுத்து…</translation>
    </message>
    <message>
        <source>Paste m&amp;y own cards</source>
        <translation>என் அட்டைகளை ஒட்டு</translation>
    </message>
    <message>
        <source>Use the stan&amp;dard cards</source>
        <translation>வழக்கமான அட்டைகள்</translation>
    </message>
    <message>
        <source>Prepared pos&amp;itions</source>
        <translation>தயார் நிலைகள்</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>நிலைகள்</translation>
    </message>
    <message>
        <source>Set &amp;up a position</source>
        <translation>ஒரு நிலையை அமை</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>அமை</translation>
    </message>
    <message>
        <source>Screen &amp;%1: %2 (%3 × %4)</source>
        <translation>திரை %1: %2 (%3 × %4)</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomPage</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>பாடம் %1: %2</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>மனித அம்தாவாத்</translation>
    </message>
    <message>
        <source>Teams walk on a board on the floor, for as many minutes as you have.</source>
        <translation>நேரம் உள்ள வரை, அணிகள் தரையில் வரைந்த பலகையில் நடக்கும்.</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>அச்சுத் தொகுப்பு…</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>வகுப்பின் பெயர்…</translation>
    </message>
    <message>
        <source>%1: change…</source>
        <translation>%1: மாற்று…</translation>
    </message>
    <message>
        <source>Add the children’s names, and the game will call each one to throw.</source>
        <translation>மாணவர்களின் பெயர்களைச் சேர்த்தால், ஆட்டம் ஒவ்வொருவரையும் உருட்ட அழைக்கும்.</translation>
    </message>
    <message numerus="yes">
        <source>This class has %n name(s).</source>
        <translation>
            <numerusform>இந்த வகுப்பில் %n பெயர் உள்ளது.</numerusform>
            <numerusform>இந்த வகுப்பில் %n பெயர்கள் உள்ளன.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a lesson.</source>
        <translation>பாடத்தைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Go on from step %1: %2</source>
        <translation>படி %1-இலிருந்து தொடர்க: %2</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n minute(s).</source>
        <translation>
            <numerusform>%n நிமிடம் ஆகும்.</numerusform>
            <numerusform>%n நிமிடம் ஆகும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the end of the lesson. Well done!</source>
        <translation>பாடம் முடிந்தது. அருமை!</translation>
    </message>
</context>
<context>
    <name>vimanam::CompareStep</name>
    <message>
        <source>Hide</source>
        <translation>மறை</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>காட்டு</translation>
    </message>
    <message numerus="yes">
        <source>These shells land mouth up %n time(s) in 100. Move the slider to bend them; the sticks stay as they are. With no mouths up, four shells move 8 and six move 12.</source>
        <translation>
            <numerusform>இந்தச் சோழிகள் 100-இல் %n தடவை மல்லாக்கும். அதை மாற்ற நகர்வியை இழுங்கள்; தாயக்கட்டைகள் மாறாது. எதுவும் மல்லாக்காவிட்டால், நான்கு சோழிகளுக்கு 8, ஆறு சோழிகளுக்கு 12.</numerusform>
            <numerusform>இந்தச் சோழிகள் 100-இல் %n தடவை மல்லாக்கும். அதை மாற்ற நகர்வியை இழுங்கள்; தாயக்கட்டைகள் மாறாது. எதுவும் மல்லாக்காவிட்டால், நான்கு சோழிகளுக்கு 8, ஆறு சோழிகளுக்கு 12.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some families play with four shells, some with six, and some with two stick dice that each show 0, 1, 2 or 3.</source>
        <translation>சில குடும்பங்கள் நான்கு சோழிகளுடனும், சில ஆறுடனும், சில இரண்டு தாயக்கட்டைகளுடனும் ஆடும். ஒவ்வொரு தாயக்கட்டையும் 0, 1, 2 அல்லது 3 காட்டும்.</translation>
    </message>
    <message>
        <source>Which of them moves a piece furthest, on average?</source>
        <translation>இவற்றில் எது சராசரியாகக் காயை அதிக தூரம் நகர்த்தும்?</translation>
    </message>
    <message>
        <source>Compare and bend</source>
        <translation>ஒப்பிடு, மாற்று</translation>
    </message>
    <message>
        <source>What if the dice change?</source>
        <translation>பகடைகள் மாறினால்?</translation>
    </message>
</context>
<context>
    <name>vimanam::ComputerStep</name>
    <message>
        <source>Throw 1</source>
        <translation>1 உருட்டு</translation>
    </message>
    <message numerus="yes">
        <source>Throw %Ln time(s)</source>
        <translation>
            <numerusform>%Ln தடவை உருட்டு</numerusform>
            <numerusform>%Ln தடவை உருட்டு</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose how many throws to make, and watch the bars.</source>
        <translation>எத்தனை தடவை உருட்டுவது என்று தேர்ந்து, பட்டைகளைக் கவனியுங்கள்.</translation>
    </message>
    <message>
        <source>With few throws the bars jump about. Throw more.</source>
        <translation>உருட்டல்கள் குறைவென்றால் பட்டைகள் ஏறி இறங்கும். இன்னும் உருட்டுங்கள்.</translation>
    </message>
    <message>
        <source>The more throws there are, the less the shape changes.</source>
        <translation>உருட்டல்கள் கூடக் கூட வடிவம் மாறுவது குறையும்.</translation>
    </message>
    <message>
        <source>The computer throws pretend shells that are perfectly fair. They are never added to our real throws.</source>
        <translation>கணினி முற்றிலும் சீரான கற்பனைச் சோழிகளை உருட்டுகிறது. இவை நம் நிஜ உருட்டல்களுடன் சேர்க்கப்படாது.</translation>
    </message>
    <message>
        <source>Computer throws</source>
        <translation>கணினி</translation>
    </message>
    <message>
        <source>What if we throw far more?</source>
        <translation>இன்னும் நிறைய உருட்டினால்?</translation>
    </message>
</context>
<context>
    <name>vimanam::ContestBox</name>
    <message>
        <source>How many games?</source>
        <translation>எத்தனை ஆட்டங்கள்?</translation>
    </message>
</context>
<context>
    <name>vimanam::CornerSwitches</name>
    <message>
        <source>Table of throws</source>
        <translation>உருட்டல் பட்டியல்</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>நிலைமாற்றிகள்</translation>
    </message>
</context>
<context>
    <name>vimanam::EditorPage</name>
    <message>
        <source>Seat %1</source>
        <translation>தரப்பு %1</translation>
    </message>
    <message>
        <source>The gate of seat %1 is open</source>
        <translation>தரப்பு %1-இன் வாசல் திறந்துள்ளது</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>தரப்பு %1: %2</translation>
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
        <translation>விழுவது போல</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>படி %1</translation>
    </message>
    <message>
        <source>Step %1, round %2</source>
        <translation>படி %1, சுற்று %2</translation>
    </message>
    <message>
        <source>This piece never goes there. Pick a numbered square, or one of its own yards.</source>
        <translation>இந்தக் காய் அங்கே போகாது. எண்ணிட்ட கட்டத்தையோ, அதன் வீட்டையோ தட்டையோ தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>வீட்டில்</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>முடித்தது</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>%1 பிடித்த காய்</translation>
    </message>
    <message>
        <source>Square %1, going out</source>
        <translation>கட்டம் %1, திரும்பும் வழி</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>கட்டம் %1</translation>
    </message>
    <message>
        <source>This cannot happen.</source>
        <translation>இப்படி நடக்க முடியாது.</translation>
    </message>
    <message>
        <source>Now pick the place for the ringed piece.</source>
        <translation>இப்போது வட்டமிட்ட காய்க்கான இடத்தைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>The sides are past each other, so a truce will open every gate.</source>
        <translation>தரப்புகள் ஒன்றையொன்று கடந்துவிட்டதால், சமாதானப்படி எல்லா வாசல்களும் திறக்கும்.</translation>
    </message>
    <message>
        <source>Drag a piece, or pick it and then its place.</source>
        <translation>காயை இழுங்கள், அல்லது காயையும் பிறகு அதன் இடத்தையும் தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::FairStep</name>
    <message>
        <source>Hide the answer</source>
        <translation>விடை மறை</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>விடை காட்டு</translation>
    </message>
    <message numerus="yes">
        <source>Each group should have %Ln throw(s), and one slip in typing can change the answer.</source>
        <translation>
            <numerusform>ஒவ்வொரு குழுவுக்கும் %Ln உருட்டல்கள் இருக்க வேண்டும். ஒரு தட்டச்சுப் பிழைகூட விடையை மாற்றலாம்.</numerusform>
            <numerusform>ஒவ்வொரு குழுவுக்கும் %Ln உருட்டல்கள் இருக்க வேண்டும். ஒரு தட்டச்சுப் பிழைகூட விடையை மாற்றலாம்.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair shell lands mouth up half of the time. But a real shell is not the same on both sides, so only our own throws can tell us.</source>
        <translation>சீரான சோழி பாதித் தடவைகள் மல்லாந்து விழும். ஆனால் நிஜச் சோழியின் இரு பக்கங்களும் ஒன்றுபோல் இல்லை; எனவே நாமே உருட்டினால்தான் தெரியும்.</translation>
    </message>
    <message>
        <source>In every 100 landings, how many of ours were mouth up?</source>
        <translation>ஒவ்வொரு 100 தடவையிலும் நம் சோழிகள் எத்தனை தடவை மல்லாந்தன?</translation>
    </message>
    <message>
        <source>We need some real throws first. Type them in the table.</source>
        <translation>முதலில் சில நிஜ உருட்டல்கள் வேண்டும். அட்டவணையில் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Are they fair?</source>
        <translation>சீரானவையா?</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>நம் சோழிகள் சீரானவையா?</translation>
    </message>
</context>
<context>
    <name>vimanam::FairnessDialog</name>
    <message numerus="yes">
        <source>A throw of %1 came up %n time(s).</source>
        <translation>
            <numerusform>%1 என்ற எண் %n தடவை விழுந்தது.</numerusform>
            <numerusform>%1 என்ற எண் %n தடவை விழுந்தது.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is too soon to tell. Look again after %n throw(s).</source>
        <translation>
            <numerusform>இப்போதே சொல்ல முடியாது. %n உருட்டல்களுக்குப் பின் மீண்டும் பாருங்கள்.</numerusform>
            <numerusform>இப்போதே சொல்ல முடியாது. %n உருட்டல்களுக்குப் பின் மீண்டும் பாருங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary. Fair throws often differ this much.</source>
        <translation>இது இயல்புதான். சீரான உருட்டல்கள் அடிக்கடி இந்த அளவு வேறுபடும்.</translation>
    </message>
    <message>
        <source>This is unusual. Fair throws differ this much in fewer than 1 game in 20.</source>
        <translation>இது வழக்கத்துக்கு மாறானது. சீரான உருட்டல்கள் இந்த அளவு வேறுபடுவது 20 ஆட்டங்களில் 1-க்கும் குறைவு.</translation>
    </message>
    <message>
        <source>This is rare. Fair throws differ this much in fewer than 1 game in 100.</source>
        <translation>இது அரிது. சீரான உருட்டல்கள் இந்த அளவு வேறுபடுவது 100 ஆட்டங்களில் 1-க்கும் குறைவு.</translation>
    </message>
    <message numerus="yes">
        <source>%1 threw %n time(s).</source>
        <translation>
            <numerusform>%1 உருட்டியது %n தடவை.</numerusform>
            <numerusform>%1 உருட்டியது %n தடவை.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::FloorBanner</name>
    <message>
        <source>Time is up!</source>
        <translation>நேரம் முடிந்தது!</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>கடைசிச் சுற்று</translation>
    </message>
    <message>
        <source>End early</source>
        <translation>இப்போதே முடி</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>தரவரிசை</translation>
    </message>
</context>
<context>
    <name>vimanam::FloorDialog</name>
    <message>
        <source>No cards</source>
        <translation>அட்டைகள் வேண்டாம்</translation>
    </message>
    <message>
        <source>A card before every move</source>
        <translation>ஒவ்வொரு நகர்வுக்கும் முன் அட்டை</translation>
    </message>
    <message>
        <source>One card for every %1 moves of a team</source>
        <translation>அணியின் %1 நகர்வுகளுக்கு ஓர் அட்டை</translation>
    </message>
    <message>
        <source>The name of team %1</source>
        <translation>அணி %1-இன் பெயர்</translation>
    </message>
</context>
<context>
    <name>vimanam::GameBreakDialog</name>
    <message>
        <source>Go on with the lesson</source>
        <translation>பாடத்தைத் தொடர்க</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>தொடர்ந்து ஆடு</translation>
    </message>
    <message>
        <source>Go back in the lesson</source>
        <translation>பாடத்தில் பின்செல்</translation>
    </message>
</context>
<context>
    <name>vimanam::GamePage</name>
    <message>
        <source>The board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>Play it out now</source>
        <translation>உடனே ஆடி முடி</translation>
    </message>
</context>
<context>
    <name>vimanam::HeadStartEditor</name>
    <message>
        <source>Make it fair</source>
        <translation>சமமாக்கு</translation>
    </message>
    <message>
        <source>The gate is open</source>
        <translation>வாசல் திறந்தது</translation>
    </message>
    <message>
        <source>The head start of player %1</source>
        <translation>ஆடுபவர் %1-இன் தொடக்கச் சலுகை</translation>
    </message>
    <message>
        <source>The gate of player %1 is open</source>
        <translation>ஆடுபவர் %1-இன் வாசல் திறந்துள்ளது</translation>
    </message>
    <message>
        <source>They are too close for a head start to make it fairer.</source>
        <translation>இருவரும் கிட்டத்தட்டச் சமம்; சலுகை தந்து மேலும் சமமாக்க முடியாது.</translation>
    </message>
    <message>
        <source>If both play very well, the chances are %2 for %1 and %4 for %3.</source>
        <translation>இருவரும் மிக நன்றாக ஆடினால் வாய்ப்புகள்: %1 – %2, %3 – %4.</translation>
    </message>
    <message>
        <source>Once two people have played under their names, we can suggest a fair start.</source>
        <translation>இருவர் தங்கள் பெயர்களில் ஆடிய பிறகு, சமமான தொடக்கத்தைப் பரிந்துரைக்க முடியும்.</translation>
    </message>
    <message>
        <source>With this start, we guess the chances are %2 for %1 and %4 for %3.</source>
        <translation>இந்தத் தொடக்கத்தில் நாங்கள் ஊகிக்கும் வாய்ப்புகள்: %1 – %2, %3 – %4.</translation>
    </message>
    <message>
        <source>Every coin is at home</source>
        <translation>எல்லாக் காய்களும் வீட்டில்</translation>
    </message>
    <message numerus="yes">
        <source>Starts with %n coin(s) in</source>
        <translation>
            <numerusform>%n காய் இறக்கித் தொடக்கம்</numerusform>
            <numerusform>%n காய் இறக்கித் தொடக்கம்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::HelpFeature</name>
    <message>
        <source>&amp;How to play</source>
        <translation>ஆடுவது எப்படி</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>விசைகள்</translation>
    </message>
    <message>
        <source>&amp;Your results</source>
        <translation>உங்கள் முடிவுகள்</translation>
    </message>
    <message>
        <source>&amp;Where the game comes from</source>
        <translation>ஆட்டம் பிறந்த இடம்</translation>
    </message>
    <message>
        <source>Lesson plans for &amp;teachers</source>
        <translation>ஆசிரியர் பாடத் திட்டங்கள்</translation>
    </message>
    <message>
        <source>&amp;About Vimanam</source>
        <translation>விமானம் பற்றி</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 ஆடுவது எப்படி</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>பாடம் கற்க</translation>
    </message>
</context>
<context>
    <name>vimanam::LabFeature</name>
    <message>
        <source>Shell &amp;lab</source>
        <translation>சோழி ஆய்வகம்</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ஆட்டத்துக்கு</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>முகப்பு</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>திரும்பு</translation>
    </message>
    <message>
        <source>Play with our shells?</source>
        <translation>நம் சோழிகளால் ஆடலாமா?</translation>
    </message>
    <message numerus="yes">
        <source>In a new game of %1, each shell will land mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>புதிய %1 ஆட்டத்தில், ஒவ்வொரு சோழியும் 100-இல் %n தடவை மல்லாந்து விழும்.</numerusform>
            <numerusform>புதிய %1 ஆட்டத்தில், ஒவ்வொரு சோழியும் 100-இல் %n தடவை மல்லாந்து விழும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is as far as the game can bend them.</source>
        <translation>இந்த அளவு வரைதான் ஆட்டத்தில் அவற்றின் வாய்ப்பை மாற்ற முடியும்.</translation>
    </message>
    <message>
        <source>The game that you were playing is kept in Past games.</source>
        <translation>நீங்கள் ஆடிக்கொண்டிருந்த ஆட்டம் ‘ஆடியவை’ பகுதியில் இருக்கும்.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>தொடங்கு</translation>
    </message>
</context>
<context>
    <name>vimanam::LabPage</name>
    <message>
        <source>This chart as a &amp;picture…</source>
        <translation>இந்த வரைபடம், படமாக…</translation>
    </message>
    <message>
        <source>Our &amp;tallies as a CSV…</source>
        <translation>நம் எண்ணிக்கைகள், CSV ஆக…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>வகுப்பின் பெயர்…</translation>
    </message>
</context>
<context>
    <name>vimanam::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>கற்க</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonPage</name>
    <message>
        <source>Learn %1</source>
        <translation>%1 கற்போம்</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>பகுதி %1/%2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>ஆடு</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>காட்டு</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>விட்டுவிடு</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>நகர்த்து</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>உருட்டு</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>அடுத்து</translation>
    </message>
    <message>
        <source>Pick a piece in a green ring, or press its number.</source>
        <translation>பச்சை வட்டமிட்ட காயைத் தேர்ந்தெடுங்கள், அல்லது அதன் எண்ணை அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Now make the move with the dotted path.</source>
        <translation>இப்போது புள்ளிக் கோடு காட்டும் நகர்வை ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>Pick the piece in the green ring, or press the 1 key.</source>
        <translation>பச்சை வட்டமிட்ட காயைத் தேர்ந்தெடுங்கள், அல்லது 1 விசையை அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Press %1, or the space bar.</source>
        <translation>‘%1’ அல்லது Space அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>அது இல்லை.</translation>
    </message>
    <message>
        <source>In this lesson, move the piece in the green ring.</source>
        <translation>இந்தப் பாடத்தில், பச்சை வட்டமிட்ட காயை நகர்த்துங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonStrip</name>
    <message>
        <source>The lesson</source>
        <translation>பாடம்</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>பின்</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>அடுத்து</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>படி %1/%2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>மீதி %n நிமிடம்</numerusform>
            <numerusform>மீதி %n நிமிடம்</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>நேரம் முடிந்தது!</translation>
    </message>
</context>
<context>
    <name>vimanam::LevelOffer</name>
    <message>
        <source>Play %1</source>
        <translation>%1 உடன் ஆடு</translation>
    </message>
</context>
<context>
    <name>vimanam::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>முழுத்திரை</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>சேமிக்காமல் வெளியேறவா?</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes are lost.</source>
        <translation>இப்போது வெளியேறினால் கடைசி மாற்றங்கள் அழிந்துவிடும்.</translation>
    </message>
    <message>
        <source>Games and classes are kept in %1</source>
        <translation>ஆட்டங்களும் வகுப்புகளும் சேமிக்கப்படும் இடம்: %1</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>வெளியேறு</translation>
    </message>
</context>
<context>
    <name>vimanam::MovePicker</name>
    <message>
        <source>Throw first. Then you can move.</source>
        <translation>முதலில் உருட்டுங்கள். பிறகு நகர்த்தலாம்.</translation>
    </message>
    <message>
        <source>Now pick the square that it should go to.</source>
        <translation>இப்போது அது செல்ல வேண்டிய கட்டத்தைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>More than one piece can go there. Pick the piece.</source>
        <translation>அங்கே பல காய்கள் செல்லலாம். காயைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>You have already thrown. Pick a move, or press its number.</source>
        <translation>ஏற்கெனவே உருட்டிவிட்டீர்கள். நகர்வைத் தேர்ந்தெடுங்கள், அல்லது அதன் எண்ணை அழுத்துங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::NewGameDialog</name>
    <message>
        <source>Roll a die</source>
        <translation>பகடை உருட்டு</translation>
    </message>
</context>
<context>
    <name>vimanam::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>சரி</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>தொடர்ந்து ஆடு</translation>
    </message>
</context>
<context>
    <name>vimanam::OtherClassesDialog</name>
    <message>
        <source>No other class has thrown as many shells as ours yet.</source>
        <translation>நாம் உருட்டிய அதே எண்ணிக்கைச் சோழிகளை வேறு எந்த வகுப்பும் இன்னும் உருட்டவில்லை.</translation>
    </message>
    <message>
        <source>Tick the classes to show. Only the chart changes, and every class keeps its own throws.</source>
        <translation>காட்ட வேண்டிய வகுப்புகளை டிக் செய்யுங்கள். வரைபடம் மட்டுமே மாறும்; ஒவ்வொரு வகுப்பின் உருட்டல்களும் அப்படியே இருக்கும்.</translation>
    </message>
</context>
<context>
    <name>vimanam::PastGamesDialog</name>
    <message>
        <source>Delete this game for good?</source>
        <translation>இந்த ஆட்டத்தை நிரந்தரமாக நீக்கவா?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>ஆட்டம் நீக்கப்படவில்லை</translation>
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
        <translation>ஓர் உருட்டலின் படம்</translation>
    </message>
    <message>
        <source>A picture of such a move</source>
        <translation>இத்தகைய நகர்வின் படம்</translation>
    </message>
    <message>
        <source>A picture of the board</source>
        <translation>பலகையின் படம்</translation>
    </message>
</context>
<context>
    <name>vimanam::PlayFeature</name>
    <message>
        <source>&amp;Throw</source>
        <translation>உருட்டு</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>குறிப்பு</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>மீண்டும் செய்</translation>
    </message>
    <message>
        <source>&amp;Correct the last real throw</source>
        <translation>கடைசி நிஜ உருட்டலைத் திருத்து</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>இடைநிறுத்து</translation>
    </message>
    <message>
        <source>&amp;Let the computer take over</source>
        <translation>கணினியே ஆடட்டும்</translation>
    </message>
    <message>
        <source>Re&amp;sign…</source>
        <translation>தோல்வியை ஏற்க…</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>மீண்டும் யோசி</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>காட்டு</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>தொடர்க</translation>
    </message>
    <message>
        <source>Look one throw &amp;back</source>
        <translation>முந்தைய உருட்டலைப் பார்</translation>
    </message>
    <message>
        <source>Look one throw &amp;forward</source>
        <translation>அடுத்த உருட்டலைப் பார்</translation>
    </message>
    <message>
        <source>Look at the s&amp;tart</source>
        <translation>தொடக்கத்தைப் பார்</translation>
    </message>
    <message>
        <source>Come back to &amp;now</source>
        <translation>நடப்புக்குத் திரும்பு</translation>
    </message>
    <message>
        <source>Play a copy of the game from here</source>
        <translation>இங்கிருந்து ஆட்டத்தின் நகலை ஆடு</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>மறு ஆட்டம்</translation>
    </message>
    <message>
        <source>Change the p&amp;layers…</source>
        <translation>ஆடுவோரை மாற்று…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>வேறு பெயரில் சேமி…</translation>
    </message>
    <message>
        <source>Rea&amp;d out the board</source>
        <translation>பலகையை வாசித்துக் காட்டு</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>சோழிகள் சீரானவையா?</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>அடுத்த ஆட்டம்</translation>
    </message>
    <message>
        <source>Does %1 give up?</source>
        <translation>%1 தரப்பு தோல்வியை ஏற்கிறதா?</translation>
    </message>
    <message>
        <source>The game ends now, and %1 wins.</source>
        <translation>ஆட்டம் இப்போதே முடியும்; %1 வெற்றி.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>தோல்வியை ஏற்க</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ஆட்டத்தைச் சேமி</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>ஆட்டம் %1</translation>
    </message>
    <message>
        <source>The board in words</source>
        <translation>சொற்களில் பலகை</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionKeeper</name>
    <message>
        <source>Print &amp;worksheets…</source>
        <translation>பயிற்சித்தாள்களை அச்சிடு…</translation>
    </message>
    <message>
        <source>&amp;Change this position</source>
        <translation>இந்த நிலையை மாற்று</translation>
    </message>
    <message>
        <source>&amp;Save this position as a file…</source>
        <translation>இந்த நிலையைக் கோப்பாகச் சேமி…</translation>
    </message>
    <message>
        <source>&amp;Add a position from a file…</source>
        <translation>கோப்பிலிருந்து நிலையைச் சேர்…</translation>
    </message>
    <message>
        <source>&amp;Delete this position…</source>
        <translation>இந்த நிலையை நீக்கு…</translation>
    </message>
    <message>
        <source>A position is missing from the list</source>
        <translation>பட்டியலில் ஒரு நிலை விடுபட்டுள்ளது</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>எதுவும் சேமிக்கப்படவில்லை</translation>
    </message>
    <message>
        <source>Add a position from a file</source>
        <translation>கோப்பிலிருந்து நிலையைச் சேர்</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>அந்தக் கோப்பைத் திறக்க முடியவில்லை</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>நிலையைச் சேமி</translation>
    </message>
    <message>
        <source>The position is saved</source>
        <translation>நிலை சேமிக்கப்பட்டது</translation>
    </message>
    <message>
        <source>Delete this position for good?</source>
        <translation>இந்த நிலையை நிரந்தரமாக நீக்கவா?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>The position was not deleted</source>
        <translation>நிலை நீக்கப்படவில்லை</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>நிலை %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionsPage</name>
    <message>
        <source>Hide the answer</source>
        <translation>விடை மறை</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>விடை காட்டு</translation>
    </message>
</context>
<context>
    <name>vimanam::Practice</name>
    <message>
        <source>Your practice is not saved until this file is mended or removed: %1</source>
        <translation>இந்தக் கோப்பைச் சரிசெய்யும் அல்லது நீக்கும் வரை உங்கள் பயிற்சி சேமிக்கப்படாது: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PractiseFeature</name>
    <message>
        <source>Pra&amp;ctise</source>
        <translation>பயிற்சி</translation>
    </message>
    <message>
        <source>Your practice cannot be read</source>
        <translation>உங்கள் பயிற்சியைப் படிக்க முடியவில்லை</translation>
    </message>
</context>
<context>
    <name>vimanam::PractisePage</name>
    <message>
        <source>My own mistakes</source>
        <translation>என் தவறுகள்</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>பலவகைப் புதிர்கள்</translation>
    </message>
    <message>
        <source>Making a cut</source>
        <translation>வெட்டுதல்</translation>
    </message>
    <message>
        <source>Bringing coins in</source>
        <translation>காய் இறக்குதல்</translation>
    </message>
    <message>
        <source>Staying safe</source>
        <translation>பாதுகாப்பு</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>துரத்துதல்</translation>
    </message>
    <message>
        <source>Waiting for the gate</source>
        <translation>வாசலுக்குக் காத்தல்</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>முடித்தல்</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>மீண்டும் முயல்</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>பயிற்சி</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>அலசலுக்கு</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>மறு சுற்று</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>அடுத்து</translation>
    </message>
    <message>
        <source>Your games are being looked through…</source>
        <translation>உங்கள் ஆட்டங்கள் ஆராயப்படுகின்றன…</translation>
    </message>
    <message>
        <source>You found %1 of %2 at the first try.</source>
        <translation>முதல் முயற்சியிலேயே %2-இல் %1 கண்டுபிடித்தீர்கள்.</translation>
    </message>
    <message>
        <source>Well done! Play another round, or pick something else above.</source>
        <translation>அருமை! இன்னொரு சுற்று ஆடுங்கள், அல்லது மேலே வேறொன்றைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next round.</source>
        <translation>தவறவிட்டவை அடுத்த சுற்றில் மீண்டும் வரும்.</translation>
    </message>
    <message>
        <source>You missed this one. Here it is again.</source>
        <translation>இதைத் தவறவிட்டீர்கள். இதோ மீண்டும்.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>நிலை %1/%2</translation>
    </message>
    <message>
        <source>You are %1, and you threw %2. Which move is best?</source>
        <translation>நீங்கள் %1; உங்களுக்கு %2 விழுந்துள்ளது. எந்த நகர்வு சிறந்தது?</translation>
    </message>
    <message>
        <source>Your games have no new mistakes to practise, so here are puzzles.</source>
        <translation>உங்கள் ஆட்டங்களில் பயிற்சிக்குப் புதிய தவறுகள் இல்லை; எனவே இதோ புதிர்கள்.</translation>
    </message>
    <message>
        <source>Pick a move on the board or below, or press its number.</source>
        <translation>பலகையிலோ கீழேயோ ஒரு நகர்வைத் தேர்ந்தெடுங்கள், அல்லது அதன் எண்ணை அழுத்துங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite. Move %1 gives up %n point(s) of your chance to win.</source>
        <translation>
            <numerusform>அது இல்லை. நகர்வு %1 உங்கள் வெற்றி வாய்ப்பில் %n புள்ளியைக் குறைக்கும்.</numerusform>
            <numerusform>அது இல்லை. நகர்வு %1 உங்கள் வெற்றி வாய்ப்பில் %n புள்ளிகளைக் குறைக்கும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you found it!</source>
        <translation>ஆம், கண்டுபிடித்துவிட்டீர்கள்!</translation>
    </message>
    <message>
        <source>Move %1 is good enough.</source>
        <translation>நகர்வு %1 நல்லதுதான்.</translation>
    </message>
    <message>
        <source>Pick one of the numbered moves.</source>
        <translation>எண்ணிட்ட நகர்வுகளில் ஒன்றைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::PredictStep</name>
    <message>
        <source>Hands up for %1</source>
        <translation>உயர்ந்த கைகள்: %1</translation>
    </message>
    <message>
        <source>One more hand for %1</source>
        <translation>ஒரு கை கூட்டு: %1</translation>
    </message>
    <message>
        <source>One hand fewer for %1</source>
        <translation>ஒரு கை குறை: %1</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>ஊகம்</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>எந்த எண் அதிகம் விழும்?</translation>
    </message>
</context>
<context>
    <name>vimanam::PreferencesFeature</name>
    <message>
        <source>&amp;Speed</source>
        <translation>வேகம்</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>மெதுவாக</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>இயல்பாக</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>வேகமாக</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>உடனே</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>நிறங்கள்</translation>
    </message>
    <message>
        <source>&amp;Cloth</source>
        <translation>துணி</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>இருள்</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>புரொஜெக்டர்</translation>
    </message>
    <message>
        <source>&amp;Mark the moves on the board</source>
        <translation>பலகையில் நகர்வுகளைக் குறி</translation>
    </message>
    <message>
        <source>Show &amp;arrows on the route</source>
        <translation>பாதையில் அம்புகளைக் காட்டு</translation>
    </message>
    <message>
        <source>Show the chances to &amp;win</source>
        <translation>வெற்றி வாய்ப்பைக் காட்டு</translation>
    </message>
    <message>
        <source>Show the table of t&amp;hrows</source>
        <translation>உருட்டல் பட்டியலைக் காட்டு</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>ஒலிகள்</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>பெரிய எழுத்து</translation>
    </message>
    <message>
        <source>Less mot&amp;ion</source>
        <translation>குறைந்த அசைவு</translation>
    </message>
    <message>
        <source>Throw &amp;for me</source>
        <translation>எனக்காக உருட்டு</translation>
    </message>
    <message>
        <source>&amp;Move for me when there is no choice</source>
        <translation>வேறு வழி இல்லையேல் எனக்காக நகர்த்து</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>மொழி…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>விருப்பங்கள்…</translation>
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
        <translation>லெட்டர்</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>வண்ணம்</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>கருப்பு வெள்ளை</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>விதிகள்</translation>
    </message>
    <message>
        <source>A board with pieces</source>
        <translation>பலகையும் காய்களும்</translation>
    </message>
    <message>
        <source>A tally sheet</source>
        <translation>எண்ணிக்கைத் தாள்</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>பயிற்சித்தாள்கள்</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>பயிற்சித்தாள் விடைகள்</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>மனித அம்தாவாத்</translation>
    </message>
    <message>
        <source>The pack for lesson %1</source>
        <translation>பாடம் %1 தொகுப்பு</translation>
    </message>
    <message>
        <source>Tick the positions to print. Their answers are a separate choice under Print.</source>
        <translation>அச்சிட வேண்டிய நிலைகளை டிக் செய்யுங்கள். அவற்றின் விடைகள் ‘அச்சிடு’ என்பதில் தனித் தேர்வாக உள்ளன.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>பக்கம் %1/%2</translation>
    </message>
    <message>
        <source>Save as a PDF</source>
        <translation>PDF ஆகச் சேமி</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF ஆவணங்கள்</translation>
    </message>
    <message>
        <source>This computer has no printer</source>
        <translation>இந்தக் கணினியில் அச்சுப்பொறி இல்லை</translation>
    </message>
    <message>
        <source>Save the page as a PDF, and print it on a computer that has one.</source>
        <translation>பக்கத்தை PDF ஆகச் சேமித்து, அச்சுப்பொறி உள்ள கணினியில் அச்சிடுங்கள்.</translation>
    </message>
    <message>
        <source>We asked for it to be printed. If nothing comes out, save a PDF.</source>
        <translation>அச்சிட அனுப்பியுள்ளோம். எதுவும் வராவிட்டால் PDF ஆகச் சேமியுங்கள்.</translation>
    </message>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>அச்சிட முடியவில்லை. PDF ஆகச் சேமித்துப் பாருங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::PrintFeature</name>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>அச்சிடு அல்லது PDF சேமி…</translation>
    </message>
    <message>
        <source>Save a p&amp;icture of the board</source>
        <translation>பலகையின் படத்தைச் சேமி</translation>
    </message>
    <message>
        <source>As &amp;PNG, for slides and documents…</source>
        <translation>PNG: ஸ்லைடுகள், ஆவணங்களுக்கு…</translation>
    </message>
    <message>
        <source>As &amp;SVG, sharp at any size…</source>
        <translation>SVG: எந்த அளவிலும் தெளிவாக…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG படங்கள்</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG சித்திரங்கள்</translation>
    </message>
    <message>
        <source>The picture is saved</source>
        <translation>படம் சேமிக்கப்பட்டது</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>பலகையின் படத்தைச் சேமி</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>நிலை</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionDialog</name>
    <message>
        <source>Call the sides %1. The board will show the step numbers of %2.</source>
        <translation>தரப்புகளை %1 என்று அழையுங்கள். பலகை %2 தரப்பின் படி எண்களைக் காட்டும்.</translation>
    </message>
    <message>
        <source>This is the exact risk from the next throw. %1</source>
        <translation>இது அடுத்த உருட்டலின் துல்லியமான ஆபத்து. %1</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>முதலில் இங்கே ஏதாவது எழுதுங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionView</name>
    <message>
        <source>The question</source>
        <translation>கேள்வி</translation>
    </message>
</context>
<context>
    <name>vimanam::RankingDialog</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n படி</numerusform>
            <numerusform>%n படிகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 வெற்றி!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 கூட்டாக வெற்றி!</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewFeature</name>
    <message>
        <source>&amp;Review the game</source>
        <translation>ஆட்டத்தை அலசு</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewPanel</name>
    <message>
        <source>Every move is being weighed…</source>
        <translation>ஒவ்வொரு நகர்வும் மதிப்பிடப்படுகிறது…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>மூடு</translation>
    </message>
    <message>
        <source>In points</source>
        <translation>புள்ளிகளில்</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>அதிர்ஷ்டம்</translation>
    </message>
    <message>
        <source>Weak moves</source>
        <translation>தவறுகள்</translation>
    </message>
    <message>
        <source>%1, throw %2: %3</source>
        <translation>%1, உருட்டல் %2: %3</translation>
    </message>
    <message>
        <source>Nobody made a big mistake.</source>
        <translation>யாரும் பெரிய தவறு செய்யவில்லை.</translation>
    </message>
    <message>
        <source>These moves mattered most.</source>
        <translation>இந்த நகர்வுகளே மிக முக்கியமானவை.</translation>
    </message>
    <message>
        <source>Pick any moment on the graph to see the board then.</source>
        <translation>வரைபடத்தில் ஒரு தருணத்தைத் தேர்ந்தால், அப்போதைய பலகை தெரியும்.</translation>
    </message>
    <message>
        <source>Pick one below, or any moment on the graph.</source>
        <translation>கீழே ஒன்றையோ, வரைபடத்தில் ஒரு தருணத்தையோ தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win.</source>
        <translation>ஒரு புள்ளி என்பது 100-இல் 1 வெற்றி வாய்ப்பு.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 was %n point(s) better.</source>
        <translation>
            <numerusform>நகர்வு %2 இதைவிட %n புள்ளி சிறந்தது.</numerusform>
            <numerusform>நகர்வு %2 இதைவிட %n புள்ளிகள் சிறந்தது.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 was played, and gave up %n point(s). Can you find a better move?</source>
        <translation>
            <numerusform>நகர்வு %1 ஆடப்பட்டது; %n புள்ளி இழப்பு. இதைவிட நல்ல நகர்வைக் கண்டுபிடிப்பீர்களா?</numerusform>
            <numerusform>நகர்வு %1 ஆடப்பட்டது; %n புள்ளிகள் இழப்பு. இதைவிட நல்ல நகர்வைக் கண்டுபிடிப்பீர்களா?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is throw %1.</source>
        <translation>இது உருட்டல் %1.</translation>
    </message>
    <message>
        <source>The chance of %1 was %2.</source>
        <translation>%1 தரப்பின் வாய்ப்பு %2 ஆக இருந்தது.</translation>
    </message>
</context>
<context>
    <name>vimanam::RiskPanel</name>
    <message>
        <source>Risk with extra throws</source>
        <translation>கூடுதல் உருட்டலுடன் ஆபத்து</translation>
    </message>
    <message>
        <source>Risk from one throw</source>
        <translation>ஓர் உருட்டலின் ஆபத்து</translation>
    </message>
    <message>
        <source>Counting the ways…</source>
        <translation>வழிகள் எண்ணப்படுகின்றன…</translation>
    </message>
    <message>
        <source>No piece of this side is in danger.</source>
        <translation>இந்தத் தரப்பின் எந்தக் காய்க்கும் ஆபத்து இல்லை.</translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>எந்தக் காய்க்கும் ஆபத்து இல்லை.</translation>
    </message>
</context>
<context>
    <name>vimanam::Saver</name>
    <message>
        <source>your game</source>
        <translation>உங்கள் ஆட்டம்</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n ஆட்டம்</numerusform>
            <numerusform>%n ஆட்டங்கள்</numerusform>
        </translation>
    </message>
    <message>
        <source>your class</source>
        <translation>உங்கள் வகுப்பு</translation>
    </message>
    <message>
        <source>your results</source>
        <translation>உங்கள் முடிவுகள்</translation>
    </message>
    <message>
        <source>your settings</source>
        <translation>உங்கள் அமைப்புகள்</translation>
    </message>
    <message>
        <source>We could not save %1.</source>
        <translation>சேமிக்க முடியவில்லை: %1.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatCard</name>
    <message>
        <source>Change who plays.</source>
        <translation>ஆடுபவரை மாற்றுங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatEditor</name>
    <message>
        <source>The colour of player %1</source>
        <translation>ஆடுபவர் %1-இன் நிறம்</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>ஆடுபவர் %1-இன் பெயர்</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>ஆடுபவர் %1 யார்</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>கணினி: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::Settings</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>வேறொரு சாளரம் இந்தக் கோப்பைப் பயன்படுத்துகிறது.</translation>
    </message>
    <message>
        <source>The computer’s folder for temporary files cannot be used.</source>
        <translation>கணினியின் தற்காலிகக் கோப்புறையைப் பயன்படுத்த முடியவில்லை.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetDialog</name>
    <message>
        <source>Look at the marks, and change any that are wrong.</source>
        <translation>குறிகளைப் பார்த்து, தவறானவற்றை மாற்றுங்கள்.</translation>
    </message>
    <message>
        <source>The marks are right</source>
        <translation>குறிகள் சரி</translation>
    </message>
    <message>
        <source>If it was another number, change it below.</source>
        <translation>வேறு எண் என்றால் கீழே மாற்றுங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>It was %n shell(s)</source>
        <translation>
            <numerusform>%n சோழிதான்</numerusform>
            <numerusform>%n சோழிகள்தான்</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a card</source>
        <translation>இது அட்டை</translation>
    </message>
    <message>
        <source>It is a group</source>
        <translation>இது குழு</translation>
    </message>
    <message>
        <source>Leave it out, or cancel and mend the sheet.</source>
        <translation>இதை விட்டுவிடுங்கள், அல்லது ரத்துசெய்து தாளைத் திருத்துங்கள்.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetModel</name>
    <message>
        <source>Left out</source>
        <translation>விடப்பட்டது</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>தலைப்புகள்</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>அட்டை</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>குழு</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>எண்ணியது</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 மல்லா.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>மொத்தம்</translation>
    </message>
    <message>
        <source>One throw</source>
        <translation>ஓர் உருட்டல்</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>எத்தனை தடவை</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>வகை</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>கேள்வி</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>தெரிவு</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>விடை</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>நொடிகள்</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>நிமிடங்கள்</translation>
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
        <translation>வரிசை %1-ஐக் குறி</translation>
    </message>
    <message>
        <source>Mark &amp;column %1 as</source>
        <translation>நெடுவரிசை %1-ஐக் குறி</translation>
    </message>
    <message>
        <source>This and the next ones</source>
        <translation>இதுவும் அடுத்தவையும்</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths up</source>
        <translation>0, 1, 2… மல்லாந்தவை</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths down</source>
        <translation>0, 1, 2… கவிழ்ந்தவை</translation>
    </message>
    <message>
        <source>Squares moved: 1, 2, 3… and last no mouths up</source>
        <translation>நகரும் கட்டங்கள்: 1, 2, 3… கடைசியில் எதுவும் மல்லாக்காதது</translation>
    </message>
    <message>
        <source>One throw each</source>
        <translation>ஒவ்வொன்றும் ஓர் உருட்டல்</translation>
    </message>
</context>
<context>
    <name>vimanam::SidePanel</name>
    <message numerus="yes">
        <source>The sun sets in %n turn(s).</source>
        <translation>
            <numerusform>%n முறையில் சூரியன் மறையும்.</numerusform>
            <numerusform>%n முறைகளில் சூரியன் மறையும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun has set.</source>
        <translation>சூரியன் மறைந்தது.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>திருத்து</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>வெற்றி %1</translation>
    </message>
</context>
<context>
    <name>vimanam::SlidePage</name>
    <message>
        <source>Time is up!</source>
        <translation>நேரம் முடிந்தது!</translation>
    </message>
</context>
<context>
    <name>vimanam::StartFeature</name>
    <message>
        <source>&amp;New game…</source>
        <translation>புதிய ஆட்டம்…</translation>
    </message>
    <message>
        <source>Past &amp;games…</source>
        <translation>ஆடியவை…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>கோப்பைத் திற…</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>முகப்பு</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ஆட்டத்தைத் திற</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>அந்தக் கோப்பைத் திறக்க முடியவில்லை</translation>
    </message>
</context>
<context>
    <name>vimanam::StartPage</name>
    <message>
        <source>How to play</source>
        <translation>ஆடுவது எப்படி</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>சிறந்த நகர்வு எது?</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>மொழி</translation>
    </message>
</context>
<context>
    <name>vimanam::SummaryDialog</name>
    <message>
        <source>Place</source>
        <translation>இடம்</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 தரப்பு தோல்வியை ஏற்றது.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n throw(s).</source>
        <translation>
            <numerusform>ஆட்டம் %n உருட்டலில் முடிந்தது.</numerusform>
            <numerusform>ஆட்டம் %n உருட்டல்களில் முடிந்தது.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo was never used.</source>
        <translation>‘பின்வாங்கு’ பயன்படுத்தப்படவில்லை.</translation>
    </message>
    <message numerus="yes">
        <source>Undo was used %n time(s).</source>
        <translation>
            <numerusform>‘பின்வாங்கு’ %n தடவை பயன்படுத்தப்பட்டது.</numerusform>
            <numerusform>‘பின்வாங்கு’ %n தடவை பயன்படுத்தப்பட்டது.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>அடுத்த ஆட்டம்</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyModel</name>
    <message>
        <source>Group %1</source>
        <translation>குழு %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>குழு</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>மொத்தம்</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 மல்லா.</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyTable</name>
    <message>
        <source>Type a number here. The name goes in the first column.</source>
        <translation>இங்கே எண்ணை எழுதுங்கள். பெயரை முதல் நெடுவரிசையில் எழுத வேண்டும்.</translation>
    </message>
</context>
<context>
    <name>vimanam::TeachFeature</name>
    <message>
        <source>Le&amp;ssons and Human Amdavad</source>
        <translation>பாடங்கள், மனித அம்தாவாத்</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>பாடங்கள்</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>அந்தக் கோப்பைத் திறக்க முடியவில்லை</translation>
    </message>
</context>
<context>
    <name>vimanam::TeamEditor</name>
    <message>
        <source>Team members</source>
        <translation>அணியினர்</translation>
    </message>
    <message>
        <source>The members of team %1</source>
        <translation>அணி %1-இன் உறுப்பினர்கள்</translation>
    </message>
    <message>
        <source>Type names with commas between. They throw in turn.</source>
        <translation>பெயர்களை இடையே காற்புள்ளியுடன் எழுதுங்கள். அவர்கள் ஒருவர் பின் ஒருவராக உருட்டுவார்கள்.</translation>
    </message>
    <message>
        <source>This team did not all fit in the box. It now has only the names that you see here.</source>
        <translation>இந்த அணியின் எல்லாப் பெயர்களுக்கும் பெட்டியில் இடமில்லை. இங்கே தெரியும் பெயர்கள் மட்டுமே இப்போது உள்ளன.</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowStrip</name>
    <message>
        <source>What each throw does</source>
        <translation>ஒவ்வோர் எண்ணின் பலன்</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>%1 எனில்: %2</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>மீண்டும் உருட்டு</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>short for Throw again</comment>
        <translation>மீண்டும்</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>நகர்த்து</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowsStep</name>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1 முதல் %1 வரையான எண்ணை எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Our class alone</source>
        <translation>நம் வகுப்பு மட்டும்</translation>
    </message>
    <message>
        <source>With other classes</source>
        <translation>பிற வகுப்புகளுடன்</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>%1 அருகில்</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>நம் உருட்டல்</translation>
    </message>
    <message>
        <source>What did we throw?</source>
        <translation>நமக்கு என்ன விழுந்தது?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStep</name>
    <message>
        <source>All the columns</source>
        <translation>எல்லா நெடுவரிசையும்</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>வழிகளை எண்ணுதல்</translation>
    </message>
    <message>
        <source>In how many ways can the shells land with %1?</source>
        <translation>‘%1’ என்று சோழிகள் எத்தனை வழிகளில் விழலாம்?</translation>
    </message>
    <message>
        <source>There are %3 ways in all. With fair shells, the chance of %1 is %2 in %3, or %4.</source>
        <translation>மொத்தம் %3 வழிகள். சீரான சோழிகளில் ‘%1’ என்பதன் வாய்ப்பு %3-இல் %2; அதாவது %4.</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>மறை</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>எல்லாம் காட்டு</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n way(s)</source>
        <translation>
            <numerusform>%1: %n வழி</numerusform>
            <numerusform>%1: %n வழிகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>How many ways are there?</source>
        <translation>எத்தனை வழிகள்?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStrip</name>
    <message>
        <source>Throw</source>
        <comment>a noun</comment>
        <extracomment>Over the values of the throws. Keep it short.</extracomment>
        <translation>எண்</translation>
    </message>
    <message>
        <source>Ways in %1</source>
        <translation>%1-இல் வழிகள்</translation>
    </message>
    <message>
        <source>In 100</source>
        <translation>100-இல்</translation>
    </message>
    <message>
        <source>The ways of each throw</source>
        <translation>ஒவ்வோர் எண்ணின் வழிகள்</translation>
    </message>
</context>
</TS>
