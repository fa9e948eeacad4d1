<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="te_IN" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>This page has the answers, so read it before the class comes. Each lesson’s pack has it on paper.</source>
        <translation>ఈ పేజీలో జవాబులు ఉన్నాయి, కాబట్టి పిల్లలు రాకముందే చదవండి. ప్రతి పాఠం ప్యాక్‌లోనూ ఇది కాగితంపై ఉంటుంది.</translation>
    </message>
    <message>
        <source>Minutes %1 to %2: %3</source>
        <translation>నిమిషాలు %1 నుంచి %2: %3</translation>
    </message>
    <message>
        <source>Two coins and a cowrie shell</source>
        <translation>రెండు పావులు, ఒక గవ్వ</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>వెర్షన్ %1</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India, with two companions.</source>
        <translation>పావులు, గవ్వలతో ఆడే దక్షిణ భారత పరుగు ఆట. దీనితో పాటు మరో రెండు ఆటలు.</translation>
    </message>
    <message>
        <source>It is free to use and share, and it never uses the internet.</source>
        <translation>దీన్ని ఉచితంగా వాడుకోవచ్చు, పంచుకోవచ్చు. ఇది ఇంటర్నెట్‌ను ఎప్పుడూ వాడదు.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>కృతజ్ఞతలు</translation>
    </message>
    <message>
        <source>The classic rules are those published by Kreedaa Kaushalya, Mysore, and the Beads rules are those published for BEAD. Amdavad and Kundalini’s Coil follow their published rules too. The pictures, sounds and words were made for this program.</source>
        <translation>సంప్రదాయ నియమాలు మైసూరులోని క్రీడా కౌశల్య ప్రచురించినవి. పూసల నియమాలు బీడ్ ఆట కోసం ప్రచురించినవి. అమ్దావాద్, కుండలిని చుట్ట కూడా వాటి ప్రచురిత నియమాలనే పాటిస్తాయి. బొమ్మలు, శబ్దాలు, మాటలు ఈ ప్రోగ్రామ్ కోసమే తయారయ్యాయి.</translation>
    </message>
    <message>
        <source>It is built with Qt %1, under the GNU Lesser General Public License, version 3; CLI11, under the three-clause BSD licence; and Boost, under the Boost Software License. On Windows it plays sound with miniaudio, under the MIT No Attribution licence. It uses the Noto fonts, under the SIL Open Font License.</source>
        <translation>దీని తయారీలో Qt %1 (గ్నూ లెస్సర్ జనరల్ పబ్లిక్ లైసెన్స్, వెర్షన్ 3), CLI11 (మూడు నిబంధనల BSD లైసెన్స్), Boost (Boost సాఫ్ట్‌వేర్ లైసెన్స్) వాడాం. Windowsలో ఇది miniaudio (MIT నో అట్రిబ్యూషన్ లైసెన్స్) ద్వారా శబ్దాలు వినిపిస్తుంది. ఇది Noto ఫాంట్లను (SIL ఓపెన్ ఫాంట్ లైసెన్స్) వాడుతుంది.</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>అనువాదాలు</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>అనువాదాలను ఒక కంప్యూటర్ మోడల్ చేసింది. ఆయా భాషలు మాతృభాషగా ఉన్నవారెవరూ వాటిని సరిచూడలేదు.</translation>
    </message>
    <message>
        <source>To correct one, open your language’s file from the program’s “translations” folder in the free program Qt Linguist. Change the words, choose File and then Release As, and save the result in %1. Then start Vimanam again.</source>
        <translation>సరిదిద్దాలంటే, ప్రోగ్రామ్‌లోని “translations” ఫోల్డర్‌లో ఉన్న మీ భాష ఫైల్‌ను Qt Linguist అనే ఉచిత ప్రోగ్రామ్‌లో తెరవండి. మాటలు మార్చి, File, ఆపై Release As ఎంచుకుని, వచ్చిన ఫైల్‌ను %1లో భద్రపరచండి. తర్వాత విమానం మళ్లీ మొదలుపెట్టండి.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>లైసెన్స్</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>%1 wins the game, and %2 does not.</source>
        <translation>%1 ఆటను గెలిపిస్తుంది, %2 గెలిపించదు.</translation>
    </message>
    <message>
        <source>%1 opens the gate.</source>
        <translation>%1 ద్వారాన్ని తెరుస్తుంది.</translation>
    </message>
    <message>
        <source>%1 sets the other side back further than %2 does.</source>
        <translation>%2 కంటే %1 ఎదుటి పక్షాన్ని ఎక్కువ వెనక్కి నెడుతుంది.</translation>
    </message>
    <message>
        <source>%1 brings a new %5 in, and %2 does not.</source>
        <translation>%1 కొత్త %5ను దించుతుంది, %2 దించదు.</translation>
    </message>
    <message>
        <source>%1 risks less, since %2 leaves a %5 in danger that has come further.</source>
        <translation>%1 వల్ల నష్టం తక్కువ, ఎందుకంటే %2 ఎక్కువ దూరం వచ్చిన %5ను ముప్పులో వదిలేస్తుంది.</translation>
    </message>
    <message>
        <source>%1 keeps more moves open: %3 of next throws would be lost, not %4.</source>
        <translation>%1 ఎక్కువ ఎత్తులకు వీలు ఉంచుతుంది: తర్వాతి పందేలలో %4 బదులు %3 మాత్రమే వృథా అవుతాయి.</translation>
    </message>
    <message>
        <source>%1 stays behind an opponent, to hunt it, but %2 gives up a target.</source>
        <translation>%1 పావును ప్రత్యర్థి వెనకే ఉంచి వేటాడనిస్తుంది, కానీ %2 ఒక వేటను వదులుకుంటుంది.</translation>
    </message>
    <message>
        <source>%1 holds the front %5 back, but %2 runs it towards a shut gate.</source>
        <translation>%1 ముందున్న %5ను ఆపి ఉంచుతుంది, కానీ %2 దాన్ని మూసిన ద్వారం వైపు పరుగెత్తిస్తుంది.</translation>
    </message>
    <message>
        <source>%1 takes a %5 to the finish, and %2 does not.</source>
        <translation>%1 ఒక %5ను గమ్యానికి చేరుస్తుంది, %2 చేర్చదు.</translation>
    </message>
    <message>
        <source>%1 gains more squares than %2 does.</source>
        <translation>%2 కంటే %1 ఎక్కువ గడులు ముందుకు తీసుకెళ్తుంది.</translation>
    </message>
    <message>
        <source>%1 keeps more pieces to choose from, since %2 takes a %5 out of play.</source>
        <translation>%1 ఎంచుకోవడానికి ఎక్కువ పావులను ఉంచుతుంది, ఎందుకంటే %2 ఒక %5ను ఆట నుంచి తీసేస్తుంది.</translation>
    </message>
    <message>
        <source>%1 leaves fewer pieces out in the open than %2 does.</source>
        <translation>%2 కంటే %1 తక్కువ పావులను రక్షణ లేకుండా వదులుతుంది.</translation>
    </message>
    <message>
        <source>There is no simple reason. The computer sees it by looking ahead.</source>
        <translation>దీనికి తేలికైన కారణం లేదు. కంప్యూటర్ రాబోయే ఎత్తులను లెక్కించి దీన్ని తెలుసుకుంది.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>ఎత్తు %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>ఎత్తు %1</translation>
    </message>
    <message>
        <source>This is the only move.</source>
        <translation>ఉన్నది ఈ ఒక్క ఎత్తే.</translation>
    </message>
    <message>
        <source>Moves %1 and %2 are too close to matter.</source>
        <translation>%1, %2 ఎత్తుల మధ్య పెద్ద తేడా లేదు.</translation>
    </message>
    <message>
        <source>Move %1 is best. Its chance to win is %3.</source>
        <translation>ఎత్తు %1 అన్నిటికంటే మంచిది. దానితో గెలిచే అవకాశం %3.</translation>
    </message>
    <message>
        <source>Move %1 is better than move %2.</source>
        <translation>ఎత్తు %2 కంటే ఎత్తు %1 మంచిది.</translation>
    </message>
    <message>
        <source>Your chance to win is now %1. Another move would make it %2.</source>
        <translation>ఇప్పుడు మీరు గెలిచే అవకాశం %1. వేరే ఎత్తుతో అది %2 అయ్యేది.</translation>
    </message>
    <message>
        <source>That move</source>
        <translation>ఆ ఎత్తు</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>మీ ఎత్తు</translation>
    </message>
</context>
<context>
    <name>AmdavadRulesWords</name>
    <message>
        <source>The race</source>
        <translation>పోటీ</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, with four tokens each.</source>
        <translation>
            <numerusform>%n ఆటగాడు నాలుగు పావులతో పోటీపడతారు.</numerusform>
            <numerusform>%n ఆటగాళ్లు తలా నాలుగు పావులతో పోటీపడతారు.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens go round the outer ring, then round the inner ring the other way, and into the middle.</source>
        <translation>పావులు బయటి వలయం చుట్టూ తిరిగి, తర్వాత లోపలి వలయం చుట్టూ వ్యతిరేక దిశలో తిరిగి, మధ్య గడికి చేరతాయి.</translation>
    </message>
    <message>
        <source>The first player with all four tokens in the middle wins.</source>
        <translation>నాలుగు పావులనూ ముందుగా మధ్య గడికి చేర్చినవారు గెలుస్తారు.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>పందెం వేయడం</translation>
    </message>
    <message>
        <source>Throw four shells and count the mouths that are up. None up counts 8.</source>
        <translation>నాలుగు గవ్వలు వేసి, వెల్లకిల పడినవి లెక్కపెట్టండి. ఒక్కటీ వెల్లకిల పడకపోతే 8.</translation>
    </message>
    <message>
        <source>A 4 or an 8 earns another throw, even if you could not use it.</source>
        <translation>4 లేదా 8 పడితే, దాన్ని వాడలేకపోయినా సరే, మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row is lost, and ends your turn.</source>
        <translation>వరుసగా మూడోసారి 4 లేదా 8 పడితే అది చెల్లదు, మీ వంతు అయిపోతుంది.</translation>
    </message>
    <message>
        <source>Your earlier moves stand, and any other throw starts the count again.</source>
        <translation>అంతకుముందు వేసిన ఎత్తులు అలాగే ఉంటాయి. వేరే ఏ పందెం పడినా లెక్క మళ్లీ మొదలవుతుంది.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>పావు జరపడం</translation>
    </message>
    <message>
        <source>Your tokens start on the square in your colour, and move on any throw.</source>
        <translation>మీ పావులు మీ రంగు గడిలో మొదలవుతాయి. ఏ పందెం పడినా కదులుతాయి.</translation>
    </message>
    <message>
        <source>One token moves the whole throw. It may jump over any token, and share a square with your own.</source>
        <translation>పందెం మొత్తానికీ ఒకే పావు కదులుతుంది. అది ఏ పావునైనా దాటవచ్చు, మీ పావులున్న గడిలో ఆగవచ్చు.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>జరపగలిగితే తప్పక జరపాలి. జరపలేకపోతే పాస్ చెప్పాలి.</translation>
    </message>
    <message>
        <source>Killing</source>
        <translation>చంపడం</translation>
    </message>
    <message>
        <source>Land on another player’s lone token to kill it. It goes back to its start, and you throw again.</source>
        <translation>ఇతరుల ఒంటరి పావు ఉన్న గడిలో ఆగితే దాన్ని చంపుతారు. అది తన మొదటి గడికి వెళ్తుంది, మీరు మళ్లీ వేస్తారు.</translation>
    </message>
    <message>
        <source>Two or more tokens of one side on a square cannot be killed.</source>
        <translation>ఒకే గడిలో ఒక పక్షం పావులు రెండు లేదా అంతకంటే ఎక్కువ ఉంటే వాటిని చంపలేరు.</translation>
    </message>
    <message>
        <source>Other tokens may land beside them.</source>
        <translation>వేరే పావులు అదే గడిలో వాటి పక్కన ఆగవచ్చు.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe, and so is the whole inner ring.</source>
        <translation>పువ్వు ఉన్న గడులు సురక్షితం. లోపలి వలయం మొత్తం కూడా సురక్షితమే.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe. Only the gate protects the inner ring.</source>
        <translation>పువ్వు ఉన్న గడులు సురక్షితం. లోపలి వలయానికి ద్వారం మాత్రమే రక్షణ.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>ద్వారం</translation>
    </message>
    <message>
        <source>Your tokens cannot enter the inner ring until a kill opens your gate.</source>
        <translation>ఒక పావును చంపి మీ ద్వారం తెరిచే వరకు మీ పావులు లోపలి వలయంలోకి వెళ్లలేవు.</translation>
    </message>
    <message>
        <source>If a kill leaves all four of your tokens on your start, your gate shuts again.</source>
        <translation>మీ పావు చనిపోవడం వల్ల మీ నాలుగు పావులూ మొదటి గడికి చేరితే, మీ ద్వారం మళ్లీ మూసుకుంటుంది.</translation>
    </message>
    <message>
        <source>At a shut gate, a token waits.</source>
        <translation>ద్వారం మూసి ఉంటే పావు అక్కడే వేచి ఉంటుంది.</translation>
    </message>
    <message>
        <source>If every gate is shut and the sides have passed each other, every gate opens.</source>
        <translation>అన్ని ద్వారాలూ మూసి ఉండగా పక్షాలు ఒకదాన్నొకటి దాటిపోతే, అన్ని ద్వారాలూ తెరుచుకుంటాయి.</translation>
    </message>
    <message>
        <source>At a shut gate, a token goes round again.</source>
        <translation>ద్వారం మూసి ఉంటే పావు మరో చుట్టు తిరుగుతుంది.</translation>
    </message>
    <message>
        <source>Reaching the middle</source>
        <translation>మధ్య గడికి చేరడం</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>పావు మధ్య గడికి చేరాలంటే సరిగ్గా సరిపోయే పందెం పడాలి.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n గడి జరపండి.</numerusform>
            <numerusform>%n గడులు జరపండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>The published rules give no board. Ours is reconstructed from Chowka Bhara, of which Amdavad is the Gujarati form.</source>
        <translation>ప్రచురిత నియమాల్లో పటం లేదు. మా పటాన్ని చౌకా బారా ఆధారంగా రూపొందించాం. అమ్దావాద్ దాని గుజరాతీ రూపం.</translation>
    </message>
</context>
<context>
    <name>AmdavadWords</name>
    <message>
        <source>Amdavad</source>
        <translation>అమ్దావాద్</translation>
    </message>
    <message>
        <source>Two to four players race to the middle square.</source>
        <translation>ఇద్దరి నుంచి నలుగురు మధ్య గడికి పోటీపడతారు.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>ఆటగాళ్ల సంఖ్య</translation>
    </message>
    <message>
        <source>At a shut gate, a token</source>
        <translation>ద్వారం మూసి ఉంటే పావు</translation>
    </message>
    <message>
        <source>Goes round again</source>
        <translation>మరో చుట్టు తిరుగుతుంది</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>వేచి ఉంటుంది</translation>
    </message>
    <message>
        <source>The inner ring is</source>
        <translation>లోపలి వలయం</translation>
    </message>
    <message>
        <source>Open to kills</source>
        <translation>చంపవచ్చు</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>సురక్షితం</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100లో గవ్వ వెల్లకిల పడే సార్లు</translation>
    </message>
    <message>
        <source>token</source>
        <translation>పావు</translation>
    </message>
    <message>
        <source>Kill and throw again</source>
        <translation>చంపి, మళ్లీ వేయి</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>చంపు</translation>
    </message>
    <message>
        <source>Reach the middle</source>
        <translation>మధ్య గడికి చేర్చు</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>పండించు</translation>
    </message>
    <message>
        <source>Reaches the middle.</source>
        <translation>మధ్య గడికి చేరింది.</translation>
    </message>
    <message>
        <source>Go round again</source>
        <translation>మరో చుట్టు తిప్పు</translation>
    </message>
    <message>
        <source>Go round</source>
        <translation>మరో చుట్టు</translation>
    </message>
    <message>
        <source>Goes round again.</source>
        <translation>మరో చుట్టు తిరుగుతోంది.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>ద్వారం దాటు</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ద్వారం</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>ద్వారం దాటింది.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>సురక్షిత గడికి జరుపు</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>సురక్షితం</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>సురక్షిత గడికి చేరింది.</translation>
    </message>
    <message>
        <source>Make a safe pair</source>
        <translation>సురక్షిత జోడీ కట్టు</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>జోడీ కట్టు</translation>
    </message>
    <message>
        <source>Makes a safe pair.</source>
        <translation>సురక్షిత జోడీ కట్టింది.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>సురక్షిత గడిని వదులు</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>బయటికి</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>ముందుకు సాగింది.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>ముందుకు జరుపు</translation>
    </message>
    <message>
        <source>That token has finished its race.</source>
        <translation>ఆ పావు ఇప్పటికే పండింది.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>ద్వారం మూసి ఉంది.</translation>
    </message>
    <message>
        <source>The gate is shut. Kill a token to open it.</source>
        <translation>ద్వారం మూసి ఉంది. తెరవడానికి ఒక పావును చంపండి.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>పందెం మరీ పెద్దది.</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>పావు మధ్య గడికి చేరాలంటే సరిగ్గా సరిపోయే పందెం పడాలి.</translation>
    </message>
    <message>
        <source>It is the third 4 or 8.</source>
        <translation>4 లేదా 8 పడటం ఇది మూడోసారి.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row ends the turn.</source>
        <translation>వరుసగా మూడోసారి 4 లేదా 8 పడితే వంతు అయిపోతుంది.</translation>
    </message>
    <message>
        <source>This throw does not take the token to that square.</source>
        <translation>ఈ పందెంతో పావు ఆ గడికి చేరదు.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>ఇప్పుడు %1 ద్వారం తెరుచుకుంది.</translation>
    </message>
    <message>
        <source>%1 is all back at the start, so that gate shuts again.</source>
        <translation>%1 పావులన్నీ మొదటి గడికి తిరిగి వచ్చాయి, కాబట్టి ఆ ద్వారం మళ్లీ మూసుకుంది.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no kill, so every gate opens.</source>
        <translation>ఎవరూ చంపకుండానే పక్షాలు ఒకదాన్నొకటి దాటిపోయాయి, కాబట్టి అన్ని ద్వారాలూ తెరుచుకున్నాయి.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 పడితే మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message>
        <source>A kill earns another throw.</source>
        <translation>చంపితే మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message numerus="yes">
        <source>Kills %n token(s) of %1!</source>
        <translation>
            <numerusform>%1 పక్షంలో %n పావును చంపారు!</numerusform>
            <numerusform>%1 పక్షంలో %n పావులను చంపారు!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a token %n square(s).</source>
        <translation>
            <numerusform>%1, ఒక పావును %n గడి జరపండి.</numerusform>
            <numerusform>%1, ఒక పావును %n గడులు జరపండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a token on the board, or a button below.</source>
        <translation>పటంపై ఒక పావును, లేదా కింద ఒక బటన్‌ను ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>That token belongs to %1.</source>
        <translation>అది %1 పావు.</translation>
    </message>
    <message>
        <source>%1 can never kill a token now, and so cannot win.</source>
        <translation>%1 ఇక ఏ పావునూ చంపలేరు, కాబట్టి గెలవలేరు.</translation>
    </message>
    <message>
        <source>Careful! A third 4 or 8 in a row ends the turn.</source>
        <translation>జాగ్రత్త! వరుసగా మూడోసారి 4 లేదా 8 పడితే వంతు అయిపోతుంది.</translation>
    </message>
    <message>
        <source>%1 kills a token, and %2 does not.</source>
        <translation>%1 ఒక పావును చంపుతుంది, %2 చంపదు.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a kill is %3, not %4.</source>
        <translation>%1 ఎక్కువ సురక్షితం: పావు చనిపోయే ముప్పు %4 బదులు %3 మాత్రమే.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would kill a token, not %4.</source>
        <translation>%1 ప్రత్యర్థికి ఎక్కువ ముప్పు తెస్తుంది: తర్వాతి పందేలలో %4 బదులు %3 పావును చంపుతాయి.</translation>
    </message>
    <message>
        <source>Tokens in the middle</source>
        <translation>మధ్య గడిలో పావులు</translation>
    </message>
    <message>
        <source>Tokens killed</source>
        <translation>చంపిన పావులు</translation>
    </message>
</context>
<context>
    <name>CardBox</name>
    <message numerus="yes">
        <source>There is room for %n card(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>మీ సొంత కార్డులు %n వరకే చోటు ఉంది. ముందు ఒకటి తొలగించండి.</numerusform>
            <numerusform>మీ సొంత కార్డులు %n వరకే చోటు ఉంది. ముందు ఒకటి తొలగించండి.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardDialogForm</name>
    <message>
        <source>Your card</source>
        <translation>మీ కార్డు</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>ప్రశ్న</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>జవాబు</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>రకం</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>సెకన్లు</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>భద్రపరచు</translation>
    </message>
</context>
<context>
    <name>CardsDialogForm</name>
    <message>
        <source>The cards</source>
        <translation>కార్డులు</translation>
    </message>
    <message>
        <source>Only ticked cards are dealt. Click a card to read it, with its answer.</source>
        <translation>టిక్ చేసిన కార్డులే వస్తాయి. కార్డును జవాబుతో సహా చదవడానికి దానిపై క్లిక్ చేయండి.</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>కార్డు రాయి…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>మార్చు…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>తొలగించు…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ఫైల్ తెరువు…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ఫైల్‌గా భద్రపరచు…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>అయింది</translation>
    </message>
</context>
<context>
    <name>ChallengeDialogForm</name>
    <message>
        <source>The time left</source>
        <translation>మిగిలిన సమయం</translation>
    </message>
    <message>
        <source>Wrong throw</source>
        <translation>తప్పు పందెం</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>మరో కార్డు</translation>
    </message>
    <message>
        <source>No more cards</source>
        <translation>ఇక కార్డులు వద్దు</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>జవాబు చూపు</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>కాలేదు</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>అయింది</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Mouth up</source>
        <translation>వెల్లకిల</translation>
    </message>
    <message>
        <source>Mouth down</source>
        <translation>బోర్లా</translation>
    </message>
    <message>
        <source>Last throw</source>
        <translation>చివరి పందెం</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Fair shells</source>
        <translation>నిష్పాక్షిక గవ్వలు</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln real throw(s)</source>
        <translation>
            <numerusform>%1: %Ln నిజమైన పందెం</numerusform>
            <numerusform>%1: %Ln నిజమైన పందేలు</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand(s) up</source>
        <translation>
            <numerusform>%Ln చేయి లేచింది</numerusform>
            <numerusform>%Ln చేతులు లేచాయి</numerusform>
        </translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>మన తరగతి</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 తరగతులు</translation>
    </message>
    <message numerus="yes">
        <source>The computer: %Ln pretend throw(s)</source>
        <translation>
            <numerusform>కంప్యూటర్: %Ln ఉత్తుత్తి పందెం</numerusform>
            <numerusform>కంప్యూటర్: %Ln ఉత్తుత్తి పందేలు</numerusform>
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
        <translation>ఈ తరగతి</translation>
    </message>
    <message>
        <source>Everything is saved as you type. Starting the next class keeps this one.</source>
        <translation>మీరు టైప్ చేస్తుండగానే అంతా భద్రమవుతుంది. తర్వాతి తరగతిని మొదలుపెట్టినా ఇది అలాగే ఉంటుంది.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>పేరు</translation>
    </message>
    <message>
        <source>For example, Class 7B</source>
        <translation>ఉదాహరణకు, తరగతి 7బి</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>జంటలు</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>పిల్లలు</translation>
    </message>
    <message>
        <source>Type or paste their names, with commas between.</source>
        <translation>వారి పేర్లను మధ్యలో కామాలతో టైప్ చేయండి లేదా అతికించండి.</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>గవ్వలు</translation>
    </message>
    <message>
        <source>Throws for each group</source>
        <translation>ఒక్కో బృందానికి పందేలు</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>ఇతర తరగతులు</translation>
    </message>
    <message>
        <source>Open that class</source>
        <translation>ఆ తరగతిని తెరువు</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>తొలగించు…</translation>
    </message>
    <message>
        <source>Start the next class</source>
        <translation>తర్వాతి తరగతి మొదలుపెట్టు</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>అయింది</translation>
    </message>
</context>
<context>
    <name>ClassroomPageForm</name>
    <message>
        <source>Classroom</source>
        <translation>తరగతి గది</translation>
    </message>
    <message>
        <source>Our game</source>
        <translation>మన ఆట</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>స్థితులు</translation>
    </message>
    <message>
        <source>Cards…</source>
        <translation>కార్డులు…</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>మొదటి తెర</translation>
    </message>
</context>
<context>
    <name>CoilRulesWords</name>
    <message>
        <source>The race</source>
        <translation>పోటీ</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, each with six animals and a lion.</source>
        <translation>
            <numerusform>%n ఆటగాడు ఆరు జంతువులు, ఒక సింహంతో పోటీపడతారు.</numerusform>
            <numerusform>%n ఆటగాళ్లు పోటీపడతారు. ఒక్కొక్కరికి ఆరు జంతువులు, ఒక సింహం ఉంటాయి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An animal goes in along the serpent’s %n square(s) to the head, and then back out.</source>
        <translation>
            <numerusform>జంతువు పాము మీది %n గడి వెంట తల వరకు వెళ్లి, తిరిగి బయటికి వస్తుంది.</numerusform>
            <numerusform>జంతువు పాము మీది %n గడుల వెంట తల వరకు వెళ్లి, తిరిగి బయటికి వస్తుంది.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player with most points when the sun sets wins.</source>
        <translation>సూర్యుడు అస్తమించేటప్పటికి ఎక్కువ పాయింట్లు ఉన్నవారు గెలుస్తారు.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>పందెం వేయడం</translation>
    </message>
    <message numerus="yes">
        <source>Throw %n pyramid(s) and count the white tips that point up.</source>
        <translation>
            <numerusform>%n పిరమిడ్ వేసి, పైకి ఉన్న తెల్ల మొనలను లెక్కపెట్టండి.</numerusform>
            <numerusform>%n పిరమిడ్లు వేసి, పైకి ఉన్న తెల్ల మొనలను లెక్కపెట్టండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first player always starts, and nothing earns another throw.</source>
        <translation>ఎప్పుడూ మొదటి ఆటగాడే మొదలుపెడతారు. దేనికీ అదనపు పందెం రాదు.</translation>
    </message>
    <message>
        <source>Moving an animal</source>
        <translation>జంతువును జరపడం</translation>
    </message>
    <message>
        <source>On 1 or more, one animal moves the whole throw. It may jump over any piece.</source>
        <translation>1 లేదా అంతకంటే ఎక్కువ పడితే, పందెం మొత్తానికీ ఒకే జంతువు కదులుతుంది. అది ఏ పావునైనా దాటవచ్చు.</translation>
    </message>
    <message>
        <source>It needs an exact throw to land on the head, and another to get out.</source>
        <translation>తలపై ఆగడానికీ, బయటికి రావడానికీ దానికి సరిగ్గా సరిపోయే పందెం పడాలి.</translation>
    </message>
    <message>
        <source>It may join your animals or the sun, but no other piece. The head has room for one piece of each player, lions included.</source>
        <translation>అది మీ జంతువులు లేదా సూర్యుడు ఉన్న గడిలో ఆగవచ్చు, వేరే పావు ఉన్న చోట ఆగకూడదు. తలపై, సింహాలతో సహా, ఒక్కో ఆటగాడి ఒక్క పావుకే చోటు ఉంటుంది.</translation>
    </message>
    <message>
        <source>If an animal can move, it must. If none can, you pass.</source>
        <translation>ఏదైనా జంతువు కదలగలిగితే తప్పక కదలాలి. ఏదీ కదలలేకపోతే పాస్ చెప్పాలి.</translation>
    </message>
    <message>
        <source>The lion</source>
        <translation>సింహం</translation>
    </message>
    <message>
        <source>Your lion starts on the head. On 0 you may move it 1 to 6 squares either way, or pass.</source>
        <translation>మీ సింహం తలపై మొదలవుతుంది. 0 పడితే దాన్ని ఎటువైపైనా 1 నుంచి 6 గడులు జరపవచ్చు, లేదా పాస్ చెప్పవచ్చు.</translation>
    </message>
    <message>
        <source>It takes another player’s lone animal by landing on it, but never on the head.</source>
        <translation>ఇతరుల ఒంటరి జంతువు ఉన్న గడిలో ఆగి అది దాన్ని పట్టుకుంటుంది. తలపై మాత్రం ఎప్పుడూ పట్టుకోదు.</translation>
    </message>
    <message>
        <source>It may not land on the sun, a lion, your own animals or a herd of two or more.</source>
        <translation>సూర్యుడు, సింహం, మీ సొంత జంతువులు, లేదా రెండు అంతకంటే ఎక్కువ జంతువుల మంద ఉన్న గడిలో అది ఆగకూడదు.</translation>
    </message>
    <message>
        <source>It may go back to the head if no lion, no sun and none of your animals is there.</source>
        <translation>తలపై సింహం గానీ, సూర్యుడు గానీ, మీ జంతువు గానీ లేకపోతే అది తలకు తిరిగి వెళ్లవచ్చు.</translation>
    </message>
    <message>
        <source>While the sun stands on a lion, another player’s animal can take that lion.</source>
        <translation>సూర్యుడు ఒక సింహంపై ఉన్నప్పుడు, ఇతరుల జంతువు ఆ సింహాన్ని పట్టుకోగలదు.</translation>
    </message>
    <message>
        <source>On the head, it takes every other player’s lion at once.</source>
        <translation>తలపై అయితే, అక్కడున్న ఇతరుల సింహాలన్నిటినీ ఒకేసారి పట్టుకుంటుంది.</translation>
    </message>
    <message>
        <source>The sun moves one step after every second round.</source>
        <translation>ప్రతి రెండు రౌండ్లకు సూర్యుడు ఒక అడుగు కదులుతాడు.</translation>
    </message>
    <message>
        <source>The sun moves one step after every round.</source>
        <translation>ప్రతి రౌండ్ తర్వాత సూర్యుడు ఒక అడుగు కదులుతాడు.</translation>
    </message>
    <message>
        <source>The sun moves one step after every turn.</source>
        <translation>ప్రతి వంతు తర్వాత సూర్యుడు ఒక అడుగు కదులుతాడు.</translation>
    </message>
    <message>
        <source>The sun and the score</source>
        <translation>సూర్యుడు, స్కోరు</translation>
    </message>
    <message>
        <source>It walks to the head and back. When it leaves the serpent, the game ends.</source>
        <translation>సూర్యుడు తల వరకు వెళ్లి తిరిగి వస్తాడు. పామును వదిలి బయటికి రాగానే ఆట ముగుస్తుంది.</translation>
    </message>
    <message>
        <source>Score 1 for each animal out, 1 for each animal you took and 3 for each lion you took. Lose 1 for each animal still at home, so everyone starts on −6.</source>
        <translation>బయటికి వచ్చిన ప్రతి జంతువుకు 1, మీరు పట్టిన ప్రతి జంతువుకు 1, మీరు పట్టిన ప్రతి సింహానికి 3 పాయింట్లు వస్తాయి. ఇంకా ఇంట్లో ఉన్న ప్రతి జంతువుకు 1 పోతుంది, కాబట్టి అందరూ −6తో మొదలవుతారు.</translation>
    </message>
    <message>
        <source>Players with equal points share the win.</source>
        <translation>సమాన పాయింట్లు ఉన్నవారు గెలుపును పంచుకుంటారు.</translation>
    </message>
    <message>
        <source>Move your lion, or pass.</source>
        <translation>మీ సింహాన్ని జరపండి, లేదా పాస్ చెప్పండి.</translation>
    </message>
    <message numerus="yes">
        <source>Move an animal %n square(s).</source>
        <translation>
            <numerusform>ఒక జంతువును %n గడి జరపండి.</numerusform>
            <numerusform>ఒక జంతువును %n గడులు జరపండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was invented in 2019 for a fictional world, on the board of the ancient Egyptian game Mehen. Its author gives the serpent 60 to 100 squares. Shorter serpents are our own idea.</source>
        <translation>ఈ ఆటను 2019లో ఒక కల్పిత ప్రపంచం కోసం, ప్రాచీన ఈజిప్టు ఆట మెహెన్ పటంపై కనిపెట్టారు. దీని రూపకర్త పాముకు 60 నుంచి 100 గడులు ఇచ్చారు. పొట్టి పాములు మా సొంత ఆలోచన.</translation>
    </message>
    <message>
        <source>Move the lion</source>
        <translation>సింహాన్ని జరుపు</translation>
    </message>
</context>
<context>
    <name>CoilWords</name>
    <message>
        <source>Kundalini’s Coil</source>
        <translation>కుండలిని చుట్ట</translation>
    </message>
    <message>
        <source>Coil Race</source>
        <translation>చుట్ట పరుగు</translation>
    </message>
    <message>
        <source>Race animals to the head and back. Start here.</source>
        <translation>జంతువులను తల వరకు తీసుకెళ్లి తిరిగి తెండి. దీనితో మొదలుపెట్టండి.</translation>
    </message>
    <message>
        <source>Short Coil</source>
        <translation>పొట్టి చుట్ట</translation>
    </message>
    <message>
        <source>A lion hunt. Few animals have time to get out.</source>
        <translation>సింహాల వేట. కొన్ని జంతువులకే బయటపడే సమయం ఉంటుంది.</translation>
    </message>
    <message>
        <source>Long Coil</source>
        <translation>పొడవు చుట్ట</translation>
    </message>
    <message>
        <source>A long serpent and a fast sun, as it was invented.</source>
        <translation>కనిపెట్టినప్పటి లాగే పొడవైన పాము, వేగంగా కదిలే సూర్యుడు.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>ఆటగాళ్ల సంఖ్య</translation>
    </message>
    <message>
        <source>Squares on the serpent (up to 50 with a slow sun)</source>
        <translation>పాముపై గడులు (సూర్యుడు నెమ్మదైతే 50 వరకు)</translation>
    </message>
    <message>
        <source>Pyramid dice</source>
        <translation>పిరమిడ్ పాచికలు</translation>
    </message>
    <message>
        <source>The sun moves</source>
        <translation>సూర్యుడు కదిలేది</translation>
    </message>
    <message>
        <source>After every turn</source>
        <translation>ప్రతి వంతు తర్వాత</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>ప్రతి రౌండ్ తర్వాత</translation>
    </message>
    <message>
        <source>Slowly, every second round</source>
        <translation>నెమ్మదిగా, రెండు రౌండ్లకోసారి</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>సింహం</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>నీటి ఏనుగు</translation>
    </message>
    <message>
        <source>boar</source>
        <translation>అడవి పంది</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>గుర్రం</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>కుక్క</translation>
    </message>
    <message>
        <source>turkey</source>
        <translation>టర్కీ కోడి</translation>
    </message>
    <message>
        <source>rat</source>
        <translation>ఎలుక</translation>
    </message>
    <message>
        <source>Leave the lion where it is</source>
        <translation>సింహాన్ని ఉన్నచోటే ఉంచు</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>పాస్</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>పాస్.</translation>
    </message>
    <message>
        <source>Take with the %2 on square %3</source>
        <translation>గడి %3లో %2తో పట్టుకో</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>పట్టుకో</translation>
    </message>
    <message>
        <source>The %2 takes its prey!</source>
        <translation>%2 తన వేటను పట్టుకుంది!</translation>
    </message>
    <message>
        <source>Bring the %2 out for a point</source>
        <translation>%2ను బయటికి తెచ్చి పాయింట్ పొందు</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>బయటికి</translation>
    </message>
    <message>
        <source>The %2 is out.</source>
        <translation>%2 బయటికి వచ్చింది.</translation>
    </message>
    <message>
        <source>Start the %2 on square %3</source>
        <translation>%2ను గడి %3లో దించు</translation>
    </message>
    <message>
        <source>The %2 starts.</source>
        <translation>%2 బయలుదేరింది.</translation>
    </message>
    <message>
        <source>Move the %2 to the head</source>
        <translation>%2ను తలకు జరుపు</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>తల</translation>
    </message>
    <message>
        <source>The %2 reaches the head.</source>
        <translation>%2 తలకు చేరింది.</translation>
    </message>
    <message>
        <source>Move the %2 back to square %3</source>
        <translation>%2ను వెనక్కి గడి %3కు జరుపు</translation>
    </message>
    <message>
        <source>To %3</source>
        <translation>గడి %3</translation>
    </message>
    <message>
        <source>The %2 prowls to %3.</source>
        <translation>%2 వేటకు గడి %3కు వెళ్లింది.</translation>
    </message>
    <message>
        <source>The %2 comes back to %3.</source>
        <translation>%2 గడి %3కు తిరిగి వచ్చింది.</translation>
    </message>
    <message>
        <source>Join the %2 to a safe herd</source>
        <translation>%2ను సురక్షిత మందలో చేర్చు</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>మంద</translation>
    </message>
    <message>
        <source>The %2 joins a herd.</source>
        <translation>%2 మందలో చేరింది.</translation>
    </message>
    <message>
        <source>Move the %2 on to square %3</source>
        <translation>%2ను ముందుకు గడి %3కు జరుపు</translation>
    </message>
    <message>
        <source>The %2 goes on to %3.</source>
        <translation>%2 గడి %3కు సాగింది.</translation>
    </message>
    <message>
        <source>That animal is already out.</source>
        <translation>ఆ జంతువు ఇప్పటికే బయటికి వచ్చింది.</translation>
    </message>
    <message>
        <source>The lion is gone.</source>
        <translation>సింహం ఇక లేదు.</translation>
    </message>
    <message>
        <source>The %2 has been taken.</source>
        <translation>%2 పట్టుబడింది.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>పందెం మరీ పెద్దది.</translation>
    </message>
    <message>
        <source>An animal needs an exact throw to get out.</source>
        <translation>జంతువు బయటికి రావాలంటే సరిగ్గా సరిపోయే పందెం పడాలి.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head.</source>
        <translation>జంతువు సరిగ్గా తలపైనే ఆగాలి.</translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation>దారికి అడ్డం ఉంది.</translation>
    </message>
    <message>
        <source>A piece of the same side is in the way.</source>
        <translation>అదే పక్షం పావు అడ్డంగా ఉంది.</translation>
    </message>
    <message>
        <source>Another player’s piece is in the way.</source>
        <translation>ఇతరుల పావు అడ్డంగా ఉంది.</translation>
    </message>
    <message>
        <source>This throw does not take the %2 to that square.</source>
        <translation>ఈ పందెంతో %2 ఆ గడికి చేరదు.</translation>
    </message>
    <message>
        <source>The lion moves only when you throw 0.</source>
        <translation>0 పడినప్పుడే సింహం కదులుతుంది.</translation>
    </message>
    <message>
        <source>Only the lion can move when you throw 0.</source>
        <translation>0 పడితే సింహం మాత్రమే కదలగలదు.</translation>
    </message>
    <message>
        <source>The lion may not land on the sun.</source>
        <translation>సూర్యుడు ఉన్న గడిలో సింహం ఆగకూడదు.</translation>
    </message>
    <message>
        <source>Two or more animals together are safe from a lion.</source>
        <translation>రెండు లేదా అంతకంటే ఎక్కువ జంతువులు కలిసి ఉంటే సింహం వాటిని పట్టుకోలేదు.</translation>
    </message>
    <message>
        <source>The lion is stuck.</source>
        <translation>సింహం ఇరుక్కుపోయింది.</translation>
    </message>
    <message>
        <source>The lion has nowhere to go.</source>
        <translation>సింహం వెళ్లడానికి చోటు లేదు.</translation>
    </message>
    <message>
        <source>%1 has lost the %2.</source>
        <translation>%1 తమ %2ను కోల్పోయారు.</translation>
    </message>
    <message>
        <source>%1, move your lion, or pass.</source>
        <translation>%1, మీ సింహాన్ని జరపండి, లేదా పాస్ చెప్పండి.</translation>
    </message>
    <message numerus="yes">
        <source>%1, move an animal %n square(s).</source>
        <translation>
            <numerusform>%1, ఒక జంతువును %n గడి జరపండి.</numerusform>
            <numerusform>%1, ఒక జంతువును %n గడులు జరపండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a piece or a square on the board, or a button below.</source>
        <translation>పటంపై ఒక పావును గానీ గడిని గానీ, లేదా కింద ఒక బటన్‌ను ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>That %2 belongs to %1.</source>
        <translation>ఆ %2 %1 పక్షానిది.</translation>
    </message>
    <message>
        <source>The sun is on the lion of %1, so an animal can take it.</source>
        <translation>%1 సింహంపై సూర్యుడు ఉన్నాడు, కాబట్టి ఒక జంతువు దాన్ని పట్టుకోగలదు.</translation>
    </message>
    <message>
        <source>%1 takes a piece, and %2 does not.</source>
        <translation>%1 ఒక పావును పట్టుకుంటుంది, %2 పట్టుకోదు.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of losing a piece is %3, not %4.</source>
        <translation>%1 ఎక్కువ సురక్షితం: పావును కోల్పోయే ముప్పు %4 బదులు %3 మాత్రమే.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would take a piece, not %4.</source>
        <translation>%1 ప్రత్యర్థికి ఎక్కువ ముప్పు తెస్తుంది: తర్వాతి పందేలలో %4 బదులు %3 పావును పట్టుకుంటాయి.</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>స్కోరు: %1</translation>
    </message>
    <message>
        <source>Score: %1 · %2 at home</source>
        <translation>స్కోరు: %1 · ఇంట్లో %2</translation>
    </message>
    <message>
        <source>Each animal at home counts −1.</source>
        <translation>ఇంట్లో ఉన్న ప్రతి జంతువుకు −1.</translation>
    </message>
    <message>
        <source>Animals out (1 point)</source>
        <translation>బయటపడిన జంతువులు (1 పాయింట్)</translation>
    </message>
    <message>
        <source>Animals taken (1 point)</source>
        <translation>పట్టిన జంతువులు (1 పాయింట్)</translation>
    </message>
    <message>
        <source>Lions taken (3 points)</source>
        <translation>పట్టిన సింహాలు (3 పాయింట్లు)</translation>
    </message>
    <message>
        <source>Still at home (−1 point)</source>
        <translation>ఇంకా ఇంట్లో (−1 పాయింట్)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>స్కోరు</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Squares moved</source>
        <translation>జరిగే గడులు</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>వెల్లకిల</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The computer has not learnt %1 yet. Only random and greedy can play it.</source>
        <translation>కంప్యూటర్ ఇంకా %1 నేర్చుకోలేదు. random, greedy మాత్రమే దాన్ని ఆడగలవు.</translation>
    </message>
    <message>
        <source>The network is for another game.</source>
        <translation>ఈ నెట్‌వర్క్ వేరే ఆట కోసం.</translation>
    </message>
    <message>
        <source>The network has a weight that is not a number.</source>
        <translation>నెట్‌వర్క్‌లోని ఒక భారం సంఖ్య కాదు.</translation>
    </message>
    <message>
        <source>This is not a network.</source>
        <translation>ఇది నెట్‌వర్క్ కాదు.</translation>
    </message>
    <message>
        <source>The network is of version %1, not %2.</source>
        <translation>నెట్‌వర్క్ వెర్షన్ %2 ఉండాలి, కానీ %1 ఉంది.</translation>
    </message>
    <message>
        <source>The network is not as long as it says.</source>
        <translation>నెట్‌వర్క్ పొడవు అది చెప్పినంత లేదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a speed. Use one of: %2.</source>
        <translation>&quot;%1&quot; అనే వేగం లేదు. వీటిలో ఒకటి వాడండి: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a language. Use one of: %2.</source>
        <translation>&quot;%1&quot; అనే భాష లేదు. వీటిలో ఒకటి వాడండి: %2.</translation>
    </message>
    <message>
        <source>Give --pack a file whose name ends in .pdf.</source>
        <translation>--pack కు .pdf తో ముగిసే ఫైల్ పేరు ఇవ్వండి.</translation>
    </message>
    <message>
        <source>A pack has its lesson&apos;s own rules. Leave out the game&apos;s file, --rules, --set and --players.</source>
        <translation>ప్యాక్‌కు దాని పాఠం నియమాలే ఉంటాయి. ఆట ఫైల్, --rules, --set, --players ఇవ్వకండి.</translation>
    </message>
    <message>
        <source>--lesson takes a number from 1 to %1.</source>
        <translation>--lesson కు 1 నుంచి %1 వరకు ఒక సంఖ్య ఇవ్వాలి.</translation>
    </message>
    <message>
        <source>%1 Use --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help or --version.</source>
        <translation>%1 --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help లేదా --version వాడండి.</translation>
    </message>
    <message>
        <source>Name one file at most, not %1.</source>
        <translation>ఒక్క ఫైల్ పేరు మాత్రమే ఇవ్వవచ్చు, %1 కాదు.</translation>
    </message>
    <message>
        <source>A file has its own rules, players and seed. Leave out the file, or --rules, --set, --players and --seed.</source>
        <translation>ఫైల్‌కు సొంత నియమాలు, ఆటగాళ్లు, సీడ్ ఉంటాయి. ఫైల్‌ను తీసేయండి, లేదా --rules, --set, --players, --seed లను తీసేయండి.</translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Squares moved</source>
        <translation>జరిగే గడులు</translation>
    </message>
    <message>
        <source>never</source>
        <translation>ఎప్పుడూ రాదు</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>దాదాపు రాదు</translation>
    </message>
    <message>
        <source>Average move</source>
        <translation>సగటు దూరం</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 గడులు</translation>
    </message>
    <message>
        <source>With %1 the average move is %2 squares.</source>
        <translation>%1 వాడితే పావు సగటున %2 గడులు జరుగుతుంది.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s): %1</source>
        <translation>
            <numerusform>%n గడి: %1</numerusform>
            <numerusform>%n గడులు: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>There is no display to open a window on, so start the game from a desktop, or use vimanam-cli here.</source>
        <translation>విండో తెరవడానికి డిస్‌ప్లే లేదు. ఆటను డెస్క్‌టాప్ నుంచి మొదలుపెట్టండి, లేదా ఇక్కడ vimanam-cli వాడండి.</translation>
    </message>
    <message>
        <source>The window cannot be opened. Qt says: %1</source>
        <translation>విండో తెరవడం కుదరలేదు. Qt సందేశం: %1</translation>
    </message>
    <message>
        <source>Vimanam cannot start</source>
        <translation>విమానం మొదలవడం లేదు</translation>
    </message>
</context>
<context>
    <name>EditorPageForm</name>
    <message>
        <source>The board</source>
        <translation>పటం</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>స్థితి</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ఆట</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ఆటగాళ్లు</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>పావు</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>చోటు</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>ఎవరి వంతు</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>తర్వాతి పందెం</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>తెరిచిన ద్వారాలు</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>సూర్యుడు</translation>
    </message>
    <message>
        <source>Extra throws</source>
        <translation>అదనపు పందేలు</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>మొదటి నుంచి</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>ఫైల్ భద్రపరచు…</translation>
    </message>
    <message>
        <source>Keep it as a question…</source>
        <translation>ప్రశ్నగా ఉంచు…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>వెనక్కి</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ఇక్కడి నుంచి ఆడు</translation>
    </message>
</context>
<context>
    <name>EstimateWords</name>
    <message>
        <source>in every 100 landed mouth up</source>
        <translation>ప్రతి 100లో వెల్లకిల పడినవి</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>నిష్పాక్షిక గవ్వలు</translation>
    </message>
    <message>
        <source>Our shells: %1 to %2</source>
        <translation>మన గవ్వలు: %1 నుంచి %2</translation>
    </message>
</context>
<context>
    <name>FairnessDialogForm</name>
    <message>
        <source>Each bar shows how often a throw came up. The line across it shows what chance predicts.</source>
        <translation>ఒక పందెం ఎన్నిసార్లు పడిందో ఒక్కో కమ్మీ చూపిస్తుంది. దానికి అడ్డంగా ఉన్న గీత సంభావ్యత ప్రకారం ఎంత రావాలో చూపిస్తుంది.</translation>
    </message>
    <message>
        <source>The program fixes its throws before the game begins. Undo, hints and the level cannot change them, and the computer cannot see them coming.</source>
        <translation>ఆట మొదలవక ముందే ప్రోగ్రామ్ పందేలను నిర్ణయిస్తుంది. వెనక్కి తీయడం, సూచనలు, స్థాయి వాటిని మార్చలేవు. కంప్యూటర్ కూడా వాటిని ముందుగా చూడలేదు.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>అన్ని ఫైళ్లు (*)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>ఏదీ భద్రపరచలేదు</translation>
    </message>
    <message>
        <source>The file %1 cannot be written. %2 Try another place.</source>
        <translation>%1 ఫైల్‌ను రాయడం కుదరలేదు. %2 వేరే చోట ప్రయత్నించండి.</translation>
    </message>
    <message>
        <source>It is saved as %1.</source>
        <translation>%1 పేరుతో భద్రమైంది.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ఫైల్‌ను భర్తీ చేయాలా?</translation>
    </message>
    <message>
        <source>There is already a file called %1 in that folder.</source>
        <translation>ఆ ఫోల్డర్‌లో %1 అనే ఫైల్ ఇప్పటికే ఉంది.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>భర్తీ చేయి</translation>
    </message>
    <message>
        <source>Vimanam games</source>
        <translation>విమానం ఆటలు</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The name needs a closing quotation mark.</source>
        <translation>పేరు చివర కొటేషన్ గుర్తు ఉండాలి.</translation>
    </message>
    <message>
        <source>This is not a Vimanam game. A game begins with &quot;%1 1&quot;.</source>
        <translation>ఇది విమానం ఆట కాదు. ఆట ఫైల్ &quot;%1 1&quot;తో మొదలవుతుంది.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ఈ ఆటను ఇంతకంటే కొత్త విమానం, ఫార్మాట్ వెర్షన్ %1లో భద్రపరిచింది. ఈ విమానం వెర్షన్ %2 వరకే చదవగలదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; అనే శీర్షిక లేదు. వీటిలో ఒకటి రాసి, కోలన్ పెట్టండి: %2.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>&quot;%1&quot; శీర్షిక రెండుసార్లు ఉంది. ఒకటే ఉంచండి.</translation>
    </message>
    <message>
        <source>The heading &quot;%1:&quot; is missing before the first throw.</source>
        <translation>మొదటి పందెం ముందు &quot;%1:&quot; శీర్షిక లేదు.</translation>
    </message>
    <message>
        <source>A seat is a player, a colour and perhaps a quoted name, as in: human gold &quot;Name&quot;</source>
        <translation>పక్షానికి ఆటగాడు, రంగు, కావాలంటే కొటేషన్లలో పేరు రాయాలి. ఉదాహరణ: human gold &quot;పేరు&quot;</translation>
    </message>
    <message>
        <source>Put the member&apos;s name in quotation marks.</source>
        <translation>సభ్యుల పేరును కొటేషన్ గుర్తుల్లో పెట్టండి.</translation>
    </message>
    <message>
        <source>Two seats have the colour %1. Give each its own.</source>
        <translation>రెండు పక్షాలకు %1 రంగే ఉంది. ఒక్కోదానికి వేరే రంగు ఇవ్వండి.</translation>
    </message>
    <message>
        <source>These rules have only %1 seats.</source>
        <translation>ఈ నియమాల్లో %1 పక్షాలే ఉంటాయి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number.</source>
        <translation>&quot;%1&quot; లెక్క కాదు. పూర్ణాంకం వాడండి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no.</source>
        <translation>&quot;%1&quot; అనేది yes లేదా no కాదు.</translation>
    </message>
    <message>
        <source>A match is between two seats, not %1.</source>
        <translation>మ్యాచ్ రెండు పక్షాల మధ్య జరుగుతుంది, %1 మధ్య కాదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a match that is still going on. Write best of 3 or 5, and the games that each seat has won, as in: best of 3, 1-0</source>
        <translation>&quot;%1&quot; ఇంకా జరుగుతున్న మ్యాచ్ కాదు. best of 3 లేదా 5 అని, ఆపై ఒక్కో పక్షం గెలిచిన ఆటలను రాయండి. ఉదాహరణ: best of 3, 1-0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Write the minutes, the moves for each card and the seconds that are left, as in: floor: 30 3 1800</source>
        <translation>&quot;%1&quot; సరిపోదు. నిమిషాలు, ఒక్కో కార్డుకు ఎత్తులు, మిగిలిన సెకన్లు రాయండి. ఉదాహరణ: floor: 30 3 1800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a turn. Write the seat, the throw and the move.</source>
        <translation>&quot;%1&quot; వంతు కాదు. పక్షం, పందెం, ఎత్తు రాయండి.</translation>
    </message>
    <message>
        <source>It is the turn of seat %1 here, not of seat %2.</source>
        <translation>ఇక్కడ వంతు పక్షం %1ది, పక్షం %2ది కాదు.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no game.</source>
        <translation>ఫైల్ ఖాళీగా ఉంది, అందులో ఆట లేదు.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>డిస్క్ నిండిపోయింది.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>ఈ డిస్క్‌ను చదవడం మాత్రమే కుదురుతుంది.</translation>
    </message>
    <message>
        <source>The computer does not allow that file or folder to be changed.</source>
        <translation>ఆ ఫైల్‌ను లేదా ఫోల్డర్‌ను మార్చడానికి కంప్యూటర్ అనుమతించడం లేదు.</translation>
    </message>
    <message>
        <source>The folder is not there.</source>
        <translation>ఆ ఫోల్డర్ లేదు.</translation>
    </message>
    <message>
        <source>A file is in the place of the folder.</source>
        <translation>ఫోల్డర్ ఉండాల్సిన చోట ఒక ఫైల్ ఉంది.</translation>
    </message>
    <message>
        <source>Something that is not a file already has that name.</source>
        <translation>ఫైల్ కాని మరొకదానికి ఇప్పటికే ఆ పేరు ఉంది.</translation>
    </message>
    <message>
        <source>The name is too long for a file.</source>
        <translation>ఫైల్‌కు ఈ పేరు మరీ పొడవు.</translation>
    </message>
    <message>
        <source>The computer says: %1.</source>
        <translation>కంప్యూటర్ సందేశం: %1.</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1 MB.</source>
        <translation>ఫైల్ మరీ పెద్దది. పరిమితి %1 MB.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>ఇది ఫోల్డర్, ఫైల్ కాదు.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>అలాంటి ఫైల్ లేదు.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>ఫైల్‌ను చదవడం కుదరలేదు. దాని అనుమతులు చూడండి.</translation>
    </message>
    <message>
        <source>It is open in another window or on another computer. Close it there, wait a few minutes, and try again.</source>
        <translation>ఇది మరో విండోలో లేదా మరో కంప్యూటర్‌లో తెరిచి ఉంది. అక్కడ మూసేసి, కొన్ని నిమిషాలు ఆగి, మళ్లీ ప్రయత్నించండి.</translation>
    </message>
</context>
<context>
    <name>FloorDialogForm</name>
    <message>
        <source>Human Amdavad</source>
        <translation>మనుషుల అమ్దావాద్</translation>
    </message>
    <message>
        <source>Four walkers from each team stand on a board on the floor. A child throws four real shells, you type the throw, and the screen says who walks where.</source>
        <translation>ఒక్కో జట్టు నుంచి నడిచేవారు నలుగురు నేలపై గీసిన పటంలో నిలబడతారు. ఒక విద్యార్థి నాలుగు నిజమైన గవ్వలు వేస్తే, మీరు ఆ పందెం టైప్ చేస్తారు. ఎవరు ఎక్కడికి నడవాలో తెర చెబుతుంది.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>జట్లు</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>నిమిషాలు</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>కార్డులు</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>దీని ప్యాక్ ముద్రించు…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ఆట మొదలుపెట్టు</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>ఆడుతూ ఉండు</translation>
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
        <translation>%1, %2 నుంచి %3కు నడవండి.</translation>
    </message>
    <message>
        <source>%1, go back from %2 to %3.</source>
        <translation>%1, %2 నుంచి %3కు తిరిగి వెళ్లండి.</translation>
    </message>
    <message>
        <source>Walkers, stand on your team’s starting square.</source>
        <translation>నడిచేవారంతా మీ జట్టు మొదటి గడిలో నిలబడండి.</translation>
    </message>
    <message>
        <source>Nobody walks this time.</source>
        <translation>ఈసారి ఎవరూ నడవరు.</translation>
    </message>
    <message>
        <source>%1, choose who walks.</source>
        <translation>%1, ఎవరు నడవాలో ఎంచుకోండి.</translation>
    </message>
</context>
<context>
    <name>GameBreakDialogForm</name>
    <message>
        <source>Shall we go on with the lesson?</source>
        <translation>పాఠం కొనసాగిద్దామా?</translation>
    </message>
    <message>
        <source>The game is kept. On a clicker, back marks the next choice and forward takes it.</source>
        <translation>ఆట భద్రంగా ఉంటుంది. క్లిక్కర్‌లో ‘వెనక్కి’ తర్వాతి ఎంపికను గుర్తిస్తుంది, ‘ముందుకు’ దాన్ని ఎంచుకుంటుంది.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Cut along this line, stick the pieces on card, and then cut them out.</source>
        <translation>ఈ గీత వెంట కత్తిరించి, పావులను అట్టపై అతికించి, తర్వాత వాటిని విడిగా కత్తిరించండి.</translation>
    </message>
    <message>
        <source>Our tally sheet</source>
        <translation>మన గణన పత్రం</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>వర్క్‌షీట్లు</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>వర్క్‌షీట్ల జవాబులు</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>మనుషుల అమ్దావాద్</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 ఎలా ఆడాలి</translation>
    </message>
</context>
<context>
    <name>HeritagePage</name>
    <message>
        <source>A race from South India</source>
        <translation>దక్షిణ భారత పరుగు ఆట</translation>
    </message>
    <message>
        <source>Two players race six coins each, by the throw of six cowrie shells. Our classic rules are those published by Kreedaa Kaushalya, in Mysore. [1]</source>
        <translation>ఇద్దరు ఆటగాళ్లు ఆరు గవ్వలు వేస్తూ, చెరో ఆరు పావులతో పోటీపడతారు. మా సంప్రదాయ నియమాలు మైసూరులోని క్రీడా కౌశల్య ప్రచురించినవి. [1]</translation>
    </message>
    <message>
        <source>Vimanam is played much like a game called Panchi. [2] It is said to be called Kurankattam too, and to belong to a family of games from India and Sri Lanka that run along a single track. [4]</source>
        <translation>విమానం ఆటను చాలావరకు పంచి అనే ఆట లాగే ఆడతారు. [2] దీన్ని కురంకట్టం అని కూడా పిలుస్తారనీ, ఇది ఒకే బాటలో సాగే భారత, శ్రీలంక ఆటల కుటుంబానికి చెందినదనీ అంటారు. [4]</translation>
    </message>
    <message>
        <source>We do not know how old it is. The number of squares on our board is reconstructed from Panchi. [5]</source>
        <translation>ఇది ఎంత పాతదో మాకు తెలియదు. మా పటంలోని గడుల సంఖ్యను పంచి ఆధారంగా నిర్ణయించాం. [5]</translation>
    </message>
    <message>
        <source>A peacock and plants on a cloth</source>
        <translation>వస్త్రంపై నెమలి, మొక్కలు</translation>
    </message>
    <message>
        <source>Cloth boards, and a king who loved games</source>
        <translation>వస్త్ర పటాలు, ఆటలను ప్రేమించిన రాజు</translation>
    </message>
    <message>
        <source>Some boards are made of cloth, in the colourful craft called Kalamkari. [2]</source>
        <translation>కొన్ని పటాలను కలంకారీ అనే రంగురంగుల కళతో వస్త్రంపై తయారుచేస్తారు. [2]</translation>
    </message>
    <message>
        <source>Krishnaraja Wodeyar III, a king of Mysore, loved board games. You can see games painted on the walls of the Jaganmohan Palace there. [3]</source>
        <translation>మైసూరు రాజు మూడవ కృష్ణరాజ ఒడయార్‌కు పటం ఆటలంటే చాలా ఇష్టం. అక్కడి జగన్మోహన రాజభవనం గోడలపై చిత్రించిన ఆటలను చూడవచ్చు. [3]</translation>
    </message>
    <message>
        <source>Two cowrie shells and two stick dice</source>
        <translation>రెండు గవ్వలు, రెండు కర్ర పాచికలు</translation>
    </message>
    <message>
        <source>Every family has its own way</source>
        <translation>ఒక్కో కుటుంబానిది ఒక్కో పద్ధతి</translation>
    </message>
    <message>
        <source>One family plays with twelve coins a side and a pair of stick dice, so that everyone can join in. [2] You can try it: choose Family when you start a game.</source>
        <translation>అందరూ కలిసి ఆడేందుకు ఒక కుటుంబం పక్షానికి పన్నెండు పావులతో, రెండు కర్ర పాచికలతో ఆడుతుంది. [2] మీరూ ప్రయత్నించవచ్చు: ఆట మొదలుపెట్టేటప్పుడు ‘కుటుంబం’ ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>Three flowers on a cloth</source>
        <translation>వస్త్రంపై మూడు పువ్వులు</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>పేరు</translation>
    </message>
    <message>
        <source>A vimana can be a flying chariot, a part of a temple or, today, an aircraft. [6] We do not know why the game has this name.</source>
        <translation>విమానం అంటే ఎగిరే రథం కావచ్చు, గుడిలో ఒక భాగం కావచ్చు, లేదా నేటి ఆకాశ వాహనం కావచ్చు. [6] ఈ ఆటకు ఆ పేరు ఎందుకు వచ్చిందో మాకు తెలియదు.</translation>
    </message>
    <message>
        <source>The other two games</source>
        <translation>మిగతా రెండు ఆటలు</translation>
    </message>
    <message>
        <source>Amdavad follows the route of the games Chowka Bhara and Thaayam. [7]</source>
        <translation>అమ్దావాద్ ఆట చౌకా బారా, తాయం ఆటల దారినే అనుసరిస్తుంది. [7]</translation>
    </message>
    <message>
        <source>Kundalini’s Coil is not a traditional game. It is a modern invention, made for a fictional world.</source>
        <translation>కుండలిని చుట్ట సంప్రదాయ ఆట కాదు. ఇది ఒక కల్పిత ప్రపంచం కోసం ఈ కాలంలో కనిపెట్టినది.</translation>
    </message>
    <message>
        <source>Sources that we have read</source>
        <translation>మేము చదివిన మూలాలు</translation>
    </message>
    <message>
        <source>Where the other facts are said to come from</source>
        <translation>మిగతా విషయాలకు మూలాలుగా చెప్పేవి</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>You see</source>
        <translation>కనిపించేది</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>విలువ</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>చేయాల్సింది</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>అవకాశం</translation>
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
        <translation>పందెం వేయడం, ఉన్న ఒక్క ఎత్తు వేయడం, లేదా పెద్ద బటన్ నొక్కడం</translation>
    </message>
    <message>
        <source>1 to 9, and 0</source>
        <translation>1 నుంచి 9, మరియు 0</translation>
    </message>
    <message>
        <source>Pick the move, or the real throw, with that number</source>
        <translation>ఆ సంఖ్య ఉన్న ఎత్తును, లేదా నిజమైన పందేన్ని ఎంచుకోవడం</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Up, Down</translation>
    </message>
    <message>
        <source>Look at each move in turn</source>
        <translation>ఒక్కో ఎత్తును వరుసగా చూడటం</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the move that you are looking at</source>
        <translation>మీరు చూస్తున్న ఎత్తును వేయడం</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>Step the game on or back, as a clicker does</source>
        <translation>క్లిక్కర్ లాగా ఆటను ముందుకు లేదా వెనక్కి నడపడం</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>వీటిలో ఏదైనా</translation>
    </message>
    <message>
        <source>Skip to the end of a throw or a move</source>
        <translation>పందెం లేదా ఎత్తు చివరికి నేరుగా వెళ్లడం</translation>
    </message>
    <message>
        <source>Go to the next step, or the one before</source>
        <translation>తర్వాతి దశకు, లేదా మునుపటి దశకు వెళ్లడం</translation>
    </message>
    <message>
        <source>Paste tallies from a spreadsheet</source>
        <translation>స్ప్రెడ్‌షీట్ నుంచి గణనలను అతికించడం</translation>
    </message>
    <message>
        <source>Take back a change to the tallies</source>
        <translation>గణనల్లో చేసిన మార్పును వెనక్కి తీయడం</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next control, or the one before</source>
        <translation>తర్వాతి నియంత్రణకు, లేదా మునుపటిదానికి వెళ్లడం</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Press the button with the thick edge</source>
        <translation>మందపు అంచు ఉన్న బటన్ నొక్కడం</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a page like this one, or leave a lesson or practice</source>
        <translation>ఇలాంటి పేజీని మూయడం, లేదా పాఠం నుంచి గానీ సాధన నుంచి గానీ బయటికి రావడం</translation>
    </message>
    <message>
        <source>Go on or back in a lesson, or on a page like this one</source>
        <translation>పాఠంలో, లేదా ఇలాంటి పేజీలో ముందుకు లేదా వెనక్కి వెళ్లడం</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>బాణం కీలు</translation>
    </message>
    <message>
        <source>In classroom mode, do what Page Down and Page Up do</source>
        <translation>తరగతి గది మోడ్‌లో Page Down, Page Up చేసే పనే చేస్తాయి</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Go to the menus</source>
        <translation>మెనూలకు వెళ్లడం</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>ఆడుతున్నప్పుడు</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>అన్ని చోట్లా</translation>
    </message>
    <message>
        <source>In the shell lab</source>
        <translation>గవ్వల ల్యాబ్‌లో</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>These are not saved cards. Such a file begins with &quot;%1 %2&quot;.</source>
        <translation>ఇవి భద్రపరిచిన కార్డులు కావు. అలాంటి ఫైల్ &quot;%1 %2&quot;తో మొదలవుతుంది.</translation>
    </message>
    <message>
        <source>These cards were saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ఈ కార్డులను ఇంతకంటే కొత్త విమానం, ఫార్మాట్ వెర్షన్ %1లో భద్రపరిచింది. ఈ విమానం వెర్షన్ %2 వరకే చదవగలదు.</translation>
    </message>
    <message>
        <source>This line is not a card, its answer, or a card to skip.</source>
        <translation>ఈ పంక్తి కార్డు కాదు, దాని జవాబు కాదు, వదిలేయాల్సిన కార్డూ కాదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time for a card. Use %2 to %3 seconds.</source>
        <translation>&quot;%1&quot; కార్డుకు తగిన సమయం కాదు. %2 నుంచి %3 సెకన్లు వాడండి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of card. Use one of: %2.</source>
        <translation>&quot;%1&quot; అనే కార్డు రకం లేదు. వీటిలో ఒకటి వాడండి: %2.</translation>
    </message>
    <message>
        <source>This card has no question.</source>
        <translation>ఈ కార్డులో ప్రశ్న లేదు.</translation>
    </message>
    <message>
        <source>This card is too long. A question or an answer can have %1 letters.</source>
        <translation>ఈ కార్డు మరీ పొడవుగా ఉంది. ప్రశ్నలో గానీ జవాబులో గానీ %1 అక్షరాల వరకే ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>No cards were found. Write a row for each card: its question, then its answer.</source>
        <translation>కార్డులేవీ కనబడలేదు. ఒక్కో కార్డుకు ఒక అడ్డు వరుస రాయండి: ముందు ప్రశ్న, తర్వాత జవాబు.</translation>
    </message>
    <message>
        <source>This is not a saved class. A class begins with &quot;%1 %2&quot;.</source>
        <translation>ఇది భద్రపరిచిన తరగతి కాదు. తరగతి ఫైల్ &quot;%1 %2&quot;తో మొదలవుతుంది.</translation>
    </message>
    <message>
        <source>This class was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ఈ తరగతిని ఇంతకంటే కొత్త విమానం, ఫార్మాట్ వెర్షన్ %1లో భద్రపరిచింది. ఈ విమానం వెర్షన్ %2 వరకే చదవగలదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Use a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; సరిపోదు. %2 నుంచి %3 వరకు ఒక పూర్ణాంకం వాడండి.</translation>
    </message>
    <message>
        <source>Put the name in quotation marks.</source>
        <translation>పేరును కొటేషన్ గుర్తుల్లో పెట్టండి.</translation>
    </message>
    <message>
        <source>This line needs %1 counts, but it has %2.</source>
        <translation>ఈ పంక్తిలో %1 లెక్కలు ఉండాలి, కానీ %2 ఉన్నాయి.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>&quot;%1&quot; శీర్షిక రెండుసార్లు ఉంది. ఒకటే ఉంచండి.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; must come before any counts.</source>
        <translation>లెక్కలన్నిటి కంటే ముందు &quot;shells:&quot; శీర్షిక ఉండాలి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; అనే శీర్షిక లేదు. వీటిలో ఒకటి రాసి, కోలన్ పెట్టండి: %2.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no class.</source>
        <translation>ఫైల్ ఖాళీగా ఉంది, అందులో తరగతి లేదు.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; is missing.</source>
        <translation>&quot;shells:&quot; శీర్షిక లేదు.</translation>
    </message>
    <message>
        <source>A deck needs at least one card.</source>
        <translation>కట్టలో కనీసం ఒక కార్డు ఉండాలి.</translation>
    </message>
    <message>
        <source>Row %1, &quot;%2&quot;</source>
        <translation>అడ్డు వరుస %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Column %1, &quot;%2&quot;</source>
        <translation>నిలువు వరుస %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>A prepared position needs a line that begins &quot;# %1:&quot;.</source>
        <translation>సిద్ధం చేసిన స్థితిలో &quot;# %1:&quot;తో మొదలయ్యే పంక్తి ఉండాలి.</translation>
    </message>
    <message>
        <source>After &quot;# steps:&quot; write the number of a seat.</source>
        <translation>&quot;# steps:&quot; తర్వాత ఒక పక్షం సంఖ్య రాయండి.</translation>
    </message>
    <message>
        <source>It may be headings, or a card.</source>
        <translation>ఇవి శీర్షికలు కావచ్చు, లేదా కార్డు కావచ్చు.</translation>
    </message>
    <message>
        <source>More than one column may hold the right answer.</source>
        <translation>సరైన జవాబు ఒకటి కంటే ఎక్కువ నిలువు వరుసల్లో ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>No heading says which column holds the right answer. It may be this one.</source>
        <translation>సరైన జవాబు ఏ నిలువు వరుసలో ఉందో ఏ శీర్షికా చెప్పడం లేదు. అది ఇదే కావచ్చు.</translation>
    </message>
    <message>
        <source>It holds what followed a comma, so it is joined to the question.</source>
        <translation>ఇందులో కామా తర్వాతి భాగం ఉంది, కాబట్టి దీన్ని ప్రశ్నకు కలిపాం.</translation>
    </message>
    <message>
        <source>It holds no card, so it is left out.</source>
        <translation>ఇందులో కార్డు లేదు, కాబట్టి వదిలేశాం.</translation>
    </message>
    <message>
        <source>It may be a title or a total, or a card.</source>
        <translation>ఇది శీర్షిక గానీ మొత్తం గానీ కావచ్చు, లేదా కార్డు కావచ్చు.</translation>
    </message>
    <message>
        <source>A comma seems to have split its text. Put the text in quotation marks.</source>
        <translation>కామా వల్ల దీని వాక్యం విడిపోయినట్లుంది. వాక్యాన్ని కొటేషన్ గుర్తుల్లో పెట్టండి.</translation>
    </message>
    <message>
        <source>It was read as headings.</source>
        <translation>దీన్ని శీర్షికలుగా చదివాం.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>దీన్ని వదిలేశాం.</translation>
    </message>
    <message>
        <source>It holds totals, so it only checks the counts.</source>
        <translation>ఇందులో మొత్తాలు ఉన్నాయి, కాబట్టి లెక్కలను సరిచూడటానికే వాడతాం.</translation>
    </message>
    <message>
        <source>The numbers suggest that these headings are the squares moved, with no mouths up last.</source>
        <translation>సంఖ్యలను బట్టి ఈ శీర్షికలు జరిగే గడులు అనిపిస్తోంది. సున్నా వెల్లకిల చివరలో ఉంది.</translation>
    </message>
    <message>
        <source>No headings say whether the counts begin here, with 0 mouths up.</source>
        <translation>లెక్కలు 0 వెల్లకిలతో ఇక్కడే మొదలవుతాయో లేదో చెప్పే శీర్షికలు లేవు.</translation>
    </message>
    <message>
        <source>The groups&apos; totals agree only without it, so it may not hold counts.</source>
        <translation>దీన్ని తీసేస్తేనే బృందాల మొత్తాలు సరిపోతున్నాయి, కాబట్టి ఇందులో ఉన్నవి లెక్కలు కాకపోవచ్చు.</translation>
    </message>
    <message>
        <source>These headings do not name each number of mouths up once, from 0. For six shells use 0, 1, 2, 3, 4, 5, 6.</source>
        <translation>ఈ శీర్షికల్లో 0 నుంచి ప్రతి వెల్లకిల సంఖ్యా ఒక్కొక్కసారి లేదు. ఆరు గవ్వలకు 0, 1, 2, 3, 4, 5, 6 వాడండి.</translation>
    </message>
    <message>
        <source>It does not have as many counts as the others. Write 0 for a throw that never came.</source>
        <translation>మిగతావాటిలో ఉన్నన్ని లెక్కలు ఇందులో లేవు. అసలు పడని పందేనికి 0 రాయండి.</translation>
    </message>
    <message>
        <source>It holds no counts. Write 0 in it if it is for a throw that never came.</source>
        <translation>ఇందులో లెక్కలు లేవు. ఇది అసలు పడని పందెం కోసమైతే, ఇందులో 0 రాయండి.</translation>
    </message>
    <message>
        <source>Despite its name, it was counted as a group.</source>
        <translation>పేరు అలా ఉన్నా, దీన్ని బృందంగానే లెక్కించాం.</translation>
    </message>
    <message>
        <source>It is named like a total, but is not the sum of the groups.</source>
        <translation>దీని పేరు మొత్తం లాగా ఉంది, కానీ ఇది బృందాల మొత్తం కాదు.</translation>
    </message>
    <message>
        <source>It is the sum of other groups, so it is left out as a total.</source>
        <translation>ఇది ఇతర బృందాల కూడిక, కాబట్టి మొత్తంగా భావించి వదిలేశాం.</translation>
    </message>
    <message>
        <source>It may be the headings again, or a group.</source>
        <translation>ఇవి మళ్లీ వచ్చిన శీర్షికలు కావచ్చు, లేదా బృందం కావచ్చు.</translation>
    </message>
    <message>
        <source>By its name it is no group, so it is left out.</source>
        <translation>పేరును బట్టి ఇది బృందం కాదు, కాబట్టి వదిలేశాం.</translation>
    </message>
    <message>
        <source>It holds no counts, so it is left out.</source>
        <translation>ఇందులో లెక్కలు లేవు, కాబట్టి వదిలేశాం.</translation>
    </message>
    <message>
        <source>Another table seems to begin here. Keep one table in the sheet.</source>
        <translation>ఇక్కడ మరో పట్టిక మొదలైనట్లుంది. షీట్‌లో ఒకే పట్టిక ఉంచండి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; లెక్క కాదు. 0 నుంచి %2 వరకు ఒక పూర్ణాంకం వాడండి.</translation>
    </message>
    <message>
        <source>Its numbers are worked out from the others, so it is left out.</source>
        <translation>దీని సంఖ్యలు మిగతావాటి నుంచి లెక్కగట్టినవి, కాబట్టి వదిలేశాం.</translation>
    </message>
    <message>
        <source>It is exactly the sum of the other groups, so it may be a total.</source>
        <translation>ఇది సరిగ్గా మిగతా బృందాల కూడికకు సమానం, కాబట్టి మొత్తం కావచ్చు.</translation>
    </message>
    <message>
        <source>It is an average or what the theory expects, so it is left out.</source>
        <translation>ఇది సగటు, లేదా సిద్ధాంతం ప్రకారం రావాల్సినది, కాబట్టి వదిలేశాం.</translation>
    </message>
    <message>
        <source>It is just the average or what the theory expects, so it may not be real throws.</source>
        <translation>ఇది సరిగ్గా సగటు, లేదా సిద్ధాంతం ప్రకారం రావాల్సినది, కాబట్టి ఇవి నిజమైన పందేలు కాకపోవచ్చు.</translation>
    </message>
    <message>
        <source>It may be a group, or something worked out, such as a total.</source>
        <translation>ఇది బృందం కావచ్చు, లేదా మొత్తం లాగా లెక్కగట్టినది కావచ్చు.</translation>
    </message>
    <message>
        <source>It has no heading, and is not the total of the counts.</source>
        <translation>దీనికి శీర్షిక లేదు, ఇది లెక్కల మొత్తమూ కాదు.</translation>
    </message>
    <message>
        <source>It may count the throws with all mouths up, or be something else.</source>
        <translation>ఇది అన్నీ వెల్లకిల పడిన పందేల లెక్క కావచ్చు, లేదా మరేదైనా కావచ్చు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; suggests that the headings count mouths down, not up.</source>
        <translation>&quot;%1&quot;ను బట్టి శీర్షికలు వెల్లకిల కాకుండా బోర్లా పడినవాటిని లెక్కిస్తున్నట్లుంది.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one number of mouths up.</source>
        <translation>&quot;%1&quot; ఒకే వెల్లకిల సంఖ్య కాదు.</translation>
    </message>
    <message>
        <source>It could be the mouths up, or the groups&apos; numbers.</source>
        <translation>ఇవి వెల్లకిల సంఖ్యలు కావచ్చు, లేదా బృందాల సంఖ్యలు కావచ్చు.</translation>
    </message>
    <message>
        <source>It was read as headings, with &quot;%1&quot; as %2 mouths up.</source>
        <translation>దీన్ని శీర్షికలుగా చదివాం. &quot;%1&quot; అంటే %2 వెల్లకిల అని తీసుకున్నాం.</translation>
    </message>
    <message>
        <source>The table seems to have a column for each group, but no headings say so.</source>
        <translation>పట్టికలో ఒక్కో బృందానికి ఒక నిలువు వరుస ఉన్నట్లుంది, కానీ అలా చెప్పే శీర్షికలు లేవు.</translation>
    </message>
    <message>
        <source>These are single throws, and they do not show how many shells were thrown.</source>
        <translation>ఇవి విడివిడి పందేలు. ఎన్ని గవ్వలు వేశారో వీటి నుంచి తెలియదు.</translation>
    </message>
    <message>
        <source>Its numbers start again and again, so the others may not be single throws.</source>
        <translation>దీని సంఖ్యలు పదే పదే మొదటి నుంచి వస్తున్నాయి, కాబట్టి మిగతావి విడివిడి పందేలు కాకపోవచ్చు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw of %2 shells.</source>
        <translation>&quot;%1&quot; అనేది %2 గవ్వలతో పడే పందెం కాదు.</translation>
    </message>
    <message>
        <source>It may be a group&apos;s throws, or something else.</source>
        <translation>ఇవి ఒక బృందం పందేలు కావచ్చు, లేదా మరేదైనా కావచ్చు.</translation>
    </message>
    <message>
        <source>A class can have at most %1 groups.</source>
        <translation>ఒక తరగతిలో %1 బృందాల వరకే ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>These counts go up to %1 mouths up, but this class&apos;s go up to %2. Check the columns, or start a new class.</source>
        <translation>ఈ లెక్కలు %1 వెల్లకిల వరకు ఉన్నాయి, కానీ ఈ తరగతివి %2 వరకు ఉన్నాయి. నిలువు వరుసలను సరిచూడండి, లేదా కొత్త తరగతి మొదలుపెట్టండి.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>ఇక్కడ తెరిచిన కొటేషన్ గుర్తును ఎక్కడా మూయలేదు.</translation>
    </message>
    <message>
        <source>The sheet is too wide. The limit is %1 columns.</source>
        <translation>షీట్ మరీ వెడల్పుగా ఉంది. పరిమితి %1 నిలువు వరుసలు.</translation>
    </message>
    <message>
        <source>There is too much text. The limit is %1 MB.</source>
        <translation>పాఠ్యం మరీ ఎక్కువగా ఉంది. పరిమితి %1 MB.</translation>
    </message>
    <message>
        <source>The sheet is too long. The limit is %1 rows.</source>
        <translation>షీట్ మరీ పొడవుగా ఉంది. పరిమితి %1 అడ్డు వరుసలు.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, and open that.</source>
        <translation>ఇది స్ప్రెడ్‌షీట్ సొంత రకం ఫైల్. దీన్ని CSVగా భద్రపరిచి, దాన్ని తెరవండి.</translation>
    </message>
    <message>
        <source>No group&apos;s counts were found.</source>
        <translation>ఏ బృందం లెక్కలూ కనబడలేదు.</translation>
    </message>
    <message>
        <source>No tallies were found. Write a row for each group: its name, then its counts for 0, 1, 2... mouths up.</source>
        <translation>గణనలేవీ కనబడలేదు. ఒక్కో బృందానికి ఒక అడ్డు వరుస రాయండి: ముందు పేరు, తర్వాత 0, 1, 2... వెల్లకిల లెక్కలు.</translation>
    </message>
    <message>
        <source>Mark either counts or single throws, not both.</source>
        <translation>లెక్కలను గానీ విడివిడి పందేలను గానీ గుర్తించండి, రెండిటినీ కాదు.</translation>
    </message>
    <message>
        <source>How often a throw came needs just one throw beside it.</source>
        <translation>పందెం ఎన్నిసార్లు పడిందో చెప్పే సంఖ్య పక్కన ఒక్క పందెమే ఉండాలి.</translation>
    </message>
    <message>
        <source>There are counts for %1 mouths up, but only %2 shells.</source>
        <translation>%1 వెల్లకిలకు లెక్కలు ఉన్నాయి, కానీ గవ్వలు %2 మాత్రమే.</translation>
    </message>
    <message>
        <source>Two counts are marked as %1 up. Change one of them.</source>
        <translation>రెండు లెక్కలకు %1 వెల్లకిల అనే గుర్తు ఉంది. వాటిలో ఒకదాన్ని మార్చండి.</translation>
    </message>
    <message>
        <source>Its name was cut to %1 letters, which is the most.</source>
        <translation>దీని పేరును గరిష్ఠ పరిమితి అయిన %1 అక్షరాలకు కుదించాం.</translation>
    </message>
    <message>
        <source>An earlier group has the same name. Both were counted.</source>
        <translation>ముందున్న ఒక బృందానికీ ఇదే పేరు ఉంది. రెండిటినీ లెక్కించాం.</translation>
    </message>
    <message>
        <source>It ends early. Its missing counts were read as 0.</source>
        <translation>ఇది మధ్యలోనే ఆగిపోయింది. లేని లెక్కలను 0గా తీసుకున్నాం.</translation>
    </message>
    <message>
        <source>It gives a total of %1, but its counts add up to %2.</source>
        <translation>ఇందులో మొత్తం %1 అని ఉంది, కానీ లెక్కలు కూడితే %2 వస్తోంది.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw. Use a number of mouths up from 0 to %2.</source>
        <translation>&quot;%1&quot; పందెం కాదు. 0 నుంచి %2 వరకు వెల్లకిల సంఖ్య వాడండి.</translation>
    </message>
    <message>
        <source>A group can have at most %1 in one count.</source>
        <translation>ఒక బృందానికి ఒక లెక్కలో %1 వరకే ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>This position has too many words. A question or an answer can have %1 letters.</source>
        <translation>ఈ స్థితిలో మాటలు మరీ ఎక్కువ. ప్రశ్నలో గానీ జవాబులో గానీ %1 అక్షరాల వరకే ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>The groups&apos; names are too long to save. Use shorter ones.</source>
        <translation>బృందాల పేర్లు భద్రపరచలేనంత పొడవుగా ఉన్నాయి. చిన్న పేర్లు వాడండి.</translation>
    </message>
</context>
<context>
    <name>LabCompareForm</name>
    <message>
        <source>The chances of three kinds of dice</source>
        <translation>మూడు రకాల పాచికల అవకాశాలు</translation>
    </message>
    <message>
        <source>Mouth up:</source>
        <translation>వెల్లకిల:</translation>
    </message>
    <message>
        <source>The chance of mouth up, in percent</source>
        <translation>వెల్లకిల పడే అవకాశం, శాతంలో</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>నిష్పాక్షిక గవ్వలు</translation>
    </message>
    <message>
        <source>Our shells</source>
        <translation>మన గవ్వలు</translation>
    </message>
</context>
<context>
    <name>LabComputerForm</name>
    <message>
        <source>The computer&apos;s throws</source>
        <translation>కంప్యూటర్ పందేలు</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>తుడిచేయి</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>శాతం</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>వాటాలను శాతంలో చూపు</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>సిద్ధాంతం</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>నిష్పాక్షిక గవ్వలతో ఏం రావాలో చూపు</translation>
    </message>
</context>
<context>
    <name>LabFairForm</name>
    <message>
        <source>Our chance of mouth up</source>
        <translation>మన గవ్వలు వెల్లకిల పడే అవకాశం</translation>
    </message>
    <message>
        <source>Play with our shells</source>
        <translation>మన గవ్వలతో ఆడు</translation>
    </message>
</context>
<context>
    <name>LabPageForm</name>
    <message>
        <source>The shell lab</source>
        <translation>గవ్వల ల్యాబ్</translation>
    </message>
    <message>
        <source>Name this class, start the next or open a saved one</source>
        <translation>ఈ తరగతికి పేరు పెట్టండి, తర్వాతిది మొదలుపెట్టండి, లేదా భద్రపరిచినది తెరవండి</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>ఎగుమతి…</translation>
    </message>
</context>
<context>
    <name>LabPredictForm</name>
    <message>
        <source>Our guesses</source>
        <translation>మన అంచనాలు</translation>
    </message>
    <message>
        <source>Type or tap the hands up</source>
        <translation>లేచిన చేతుల సంఖ్యను టైప్ చేయండి లేదా నొక్కండి</translation>
    </message>
</context>
<context>
    <name>LabThrowsForm</name>
    <message>
        <source>Each group&apos;s tallies</source>
        <translation>ఒక్కో బృందం గణనలు</translation>
    </message>
    <message>
        <source>Enter goes to the next count. Escape leaves the table.</source>
        <translation>Enter తర్వాతి లెక్కకు వెళ్తుంది. Escape పట్టిక నుంచి బయటికి తెస్తుంది.</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>మన పందేలు</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>పత్రం సంఖ్య</translation>
    </message>
    <message>
        <source>Type the number on a sheet and press Enter, to go to its row</source>
        <translation>పత్రంపై ఉన్న సంఖ్యను టైప్ చేసి Enter నొక్కితే దాని వరుసకు వెళ్తారు</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>అతికించు</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>CSV తెరువు…</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>బృందం తీసేయి</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>వెనక్కి తీయి</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>గ్రాఫ్ చూపు</translation>
    </message>
    <message>
        <source>Other classes…</source>
        <translation>ఇతర తరగతులు…</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>శాతం</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>వాటాలను శాతంలో చూపు</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>సిద్ధాంతం</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>నిష్పాక్షిక గవ్వలతో ఏం రావాలో చూపు</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>పట్టిక చూపు</translation>
    </message>
</context>
<context>
    <name>LabWaysForm</name>
    <message>
        <source>The patterns of the shells</source>
        <translation>గవ్వల అమరికలు</translation>
    </message>
    <message>
        <source>Reveal a column</source>
        <translation>నిలువు వరుస చూపు</translation>
    </message>
    <message>
        <source>Look closer at:</source>
        <translation>దగ్గరగా చూడు:</translation>
    </message>
</context>
<context>
    <name>LabWords</name>
    <message>
        <source>Our vote is a tie.</source>
        <translation>మన ఓట్లు సమానంగా వచ్చాయి.</translation>
    </message>
    <message>
        <source>Our favourite guess is %1.</source>
        <translation>మనలో ఎక్కువమంది అంచనా: %1.</translation>
    </message>
    <message>
        <source>Check the total of %1.</source>
        <translation>%1 మొత్తాన్ని సరిచూడండి.</translation>
    </message>
    <message numerus="yes">
        <source>Check the totals of %n group(s).</source>
        <translation>
            <numerusform>%n బృందం మొత్తాన్ని సరిచూడండి.</numerusform>
            <numerusform>%n బృందాల మొత్తాలను సరిచూడండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few throws to judge by. Throw some more.</source>
        <translation>తేల్చడానికి ఈ పందేలు చాలవు. ఇంకొన్ని వేయండి.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, which is in that range, so ours may well be fair.</source>
        <translation>నిష్పాక్షిక గవ్వలతో 50% వస్తుంది. అది ఈ పరిధిలోనే ఉంది, కాబట్టి మనవి నిష్పాక్షికమే కావచ్చు.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth up.</source>
        <translation>నిష్పాక్షిక గవ్వలతో 50% వస్తుంది, కాబట్టి మనవి ఎక్కువగా వెల్లకిల పడుతున్నట్లుంది.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth down.</source>
        <translation>నిష్పాక్షిక గవ్వలతో 50% వస్తుంది, కాబట్టి మనవి ఎక్కువగా బోర్లా పడుతున్నట్లుంది.</translation>
    </message>
    <message>
        <source>But our bars have an odd shape. Did we shake well and count with care?</source>
        <translation>కానీ మన కమ్మీల ఆకారం వింతగా ఉంది. బాగా గిలకరించామా, జాగ్రత్తగా లెక్కపెట్టామా?</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>మన తరగతి</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>బృందం %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln throw(s) · %2</source>
        <translation>
            <numerusform>%1 · %Ln పందెం · %2</numerusform>
            <numerusform>%1 · %Ln పందేలు · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>ఇప్పటికి %1</translation>
    </message>
    <message>
        <source>%1: %2 too few</source>
        <translation>%1: %2 తక్కువ</translation>
    </message>
    <message>
        <source>%1: %2 too many</source>
        <translation>%1: %2 ఎక్కువ</translation>
    </message>
    <message numerus="yes">
        <source>We will throw %n shell(s) again and again, and count the mouths that are up.</source>
        <translation>
            <numerusform>మనం %n గవ్వను మళ్లీ మళ్లీ వేసి, వెల్లకిల పడినవి లెక్కపెడతాం.</numerusform>
            <numerusform>మనం %n గవ్వలను మళ్లీ మళ్లీ వేసి, వెల్లకిల పడినవి లెక్కపెడతాం.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your hand up for the number that you think will come most often.</source>
        <translation>ఏ సంఖ్య అన్నిటికంటే ఎక్కువసార్లు వస్తుందనుకుంటున్నారో దానికి చేయి ఎత్తండి.</translation>
    </message>
    <message numerus="yes">
        <source>Each group throws %Ln time(s).</source>
        <translation>
            <numerusform>ఒక్కో బృందం %Ln సారి వేస్తుంది.</numerusform>
            <numerusform>ఒక్కో బృందం %Ln సార్లు వేస్తుంది.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type how often each number of mouths was up, and press Enter after each count.</source>
        <translation>ఒక్కో వెల్లకిల సంఖ్య ఎన్నిసార్లు వచ్చిందో టైప్ చేసి, ప్రతి లెక్క తర్వాత Enter నొక్కండి.</translation>
    </message>
    <message numerus="yes">
        <source>Together we have made %Ln throw(s).</source>
        <translation>
            <numerusform>అందరం కలిసి %Ln పందెం వేశాం.</numerusform>
            <numerusform>అందరం కలిసి %Ln పందేలు వేశాం.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no throws yet. Type them in the table first.</source>
        <translation>ఇంకా పందేలు లేవు. ముందు వాటిని పట్టికలో టైప్ చేయండి.</translation>
    </message>
    <message>
        <source>There is a tie for our commonest throw.</source>
        <translation>ఎక్కువసార్లు పడిన పందేలు ఒకటి కంటే ఎక్కువ ఉన్నాయి.</translation>
    </message>
    <message>
        <source>Our commonest throw was %1.</source>
        <translation>మనకు ఎక్కువసార్లు పడిన పందెం: %1.</translation>
    </message>
    <message>
        <source>Of the %1 who guessed, %2 guessed right.</source>
        <translation>అంచనా వేసిన %1 మందిలో సరిగ్గా చెప్పినవారు %2.</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n group(s) and %1.</source>
        <translation>
            <numerusform>దీనితో %n బృందం, %1 వస్తాయి.</numerusform>
            <numerusform>దీనితో %n బృందాలు, %1 వస్తాయి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s)</source>
        <translation>
            <numerusform>%Ln పందెం</numerusform>
            <numerusform>%Ln పందేలు</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals for 0 to %1 mouths up are %2.</source>
        <translation>0 నుంచి %1 వెల్లకిల వరకు మొత్తాలు: %2.</translation>
    </message>
    <message numerus="yes">
        <source>It replaces %n group(s) that the class already has.</source>
        <translation>
            <numerusform>తరగతిలో ఇప్పటికే ఉన్న %n బృందం స్థానంలో ఇది వస్తుంది.</numerusform>
            <numerusform>తరగతిలో ఇప్పటికే ఉన్న %n బృందాల స్థానంలో ఇది వస్తుంది.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>మరో %n</numerusform>
            <numerusform>మరో %n</numerusform>
        </translation>
    </message>
    <message>
        <source>First check the counts of %1 in the table.</source>
        <translation>ముందు పట్టికలో వీటి లెక్కలను సరిచూడండి: %1.</translation>
    </message>
    <message>
        <source>Our shells landed mouth up %1 out of %2 times. Their true chance is very likely between %3 and %4.</source>
        <translation>మన గవ్వలు %2 సార్లలో %1 సార్లు వెల్లకిల పడ్డాయి. వాటి అసలు అవకాశం చాలావరకు %3, %4 మధ్య ఉండవచ్చు.</translation>
    </message>
    <message numerus="yes">
        <source>%n stick dice</source>
        <translation>
            <numerusform>%n కర్ర పాచిక</numerusform>
            <numerusform>%n కర్ర పాచికలు</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s)</source>
        <translation>
            <numerusform>%n గవ్వ</numerusform>
            <numerusform>%n గవ్వలు</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LanguageDialogForm</name>
    <message>
        <source>Language</source>
        <translation>భాష</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>అనువాదాలను ఒక కంప్యూటర్ మోడల్ చేసింది. ఆయా భాషలు మాతృభాషగా ఉన్నవారెవరూ వాటిని సరిచూడలేదు.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no seat &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; అనే పక్షం లేదు.</translation>
    </message>
    <message>
        <source>A lesson cannot &quot;%1&quot;.</source>
        <translation>పాఠంలో &quot;%1&quot; కుదరదు.</translation>
    </message>
    <message>
        <source>These words do not fit the throw below them.</source>
        <translation>ఈ మాటలు వాటి కింద ఉన్న పందేనికి సరిపోవు.</translation>
    </message>
    <message>
        <source>A chapter needs a title, and words before and after all its throws.</source>
        <translation>అధ్యాయానికి ఒక పేరు ఉండాలి, దాని పందేలన్నిటికీ ముందూ తర్వాతా మాటలు ఉండాలి.</translation>
    </message>
    <message>
        <source>There is no lesson in %1.</source>
        <translation>%1లో పాఠం లేదు.</translation>
    </message>
</context>
<context>
    <name>LessonPageForm</name>
    <message>
        <source>The board</source>
        <translation>పటం</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>బయటికి</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>పందెం</translation>
    </message>
    <message>
        <source>The throws in this lesson are scripted, not luck.</source>
        <translation>ఈ పాఠంలోని పందేలు ముందే నిర్ణయించినవి, అదృష్టంతో పడేవి కావు.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>వెనక్కి</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Round the ring</source>
        <translation>వలయం చుట్టూ</translation>
    </message>
    <message>
        <source>Amdavad is a race to the middle. You are Gold. Your four tokens go round the outer ring, and then round the inner one.</source>
        <translation>అమ్దావాద్ అంటే మధ్య గడికి పరుగు. మీది బంగారు పక్షం. మీ నాలుగు పావులు ముందు బయటి వలయం చుట్టూ, తర్వాత లోపలి వలయం చుట్టూ తిరుగుతాయి.</translation>
    </message>
    <message>
        <source>Throw the four shells, and count the mouths that are up.</source>
        <translation>నాలుగు గవ్వలు వేసి, వెల్లకిల పడినవి లెక్కపెట్టండి.</translation>
    </message>
    <message>
        <source>3 mouths are up. A token can start on any throw, so move one along the arrows.</source>
        <translation>3 వెల్లకిల పడ్డాయి. ఏ పందెంతోనైనా పావు బయలుదేరవచ్చు, కాబట్టి ఒకదాన్ని బాణాల వెంట జరపండి.</translation>
    </message>
    <message>
        <source>Now Blue throws.</source>
        <translation>ఇప్పుడు నీలం వేస్తుంది.</translation>
    </message>
    <message>
        <source>That blue token stands alone, and not on a safe flower. Go after it!</source>
        <translation>ఆ నీలం పావు ఒంటరిగా ఉంది, సురక్షితమైన పువ్వుపై కూడా లేదు. దాని వెంట పడండి!</translation>
    </message>
    <message>
        <source>Move your token 4 squares. A 4 or an 8 earns another throw, but a third one in a row ends your turn.</source>
        <translation>మీ పావును 4 గడులు జరపండి. 4 లేదా 8 పడితే మళ్లీ వేయవచ్చు, కానీ వరుసగా మూడోసారి పడితే మీ వంతు అయిపోతుంది.</translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>మళ్లీ వేయండి.</translation>
    </message>
    <message>
        <source>A 3! Land on the blue token to kill it.</source>
        <translation>3 పడింది! నీలం పావు ఉన్న గడిలో ఆగి దాన్ని చంపండి.</translation>
    </message>
    <message>
        <source>The blue token goes back to its start. A kill earns another throw, and opens your gate to the inner ring.</source>
        <translation>నీలం పావు తన మొదటి గడికి వెళ్తుంది. చంపితే మళ్లీ వేయవచ్చు, లోపలి వలయానికి మీ ద్వారం కూడా తెరుచుకుంటుంది.</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>మధ్య గడిలోకి</translation>
    </message>
    <message>
        <source>Here is the end of a game. Two blue tokens stand together on the ring, so they cannot be killed. But your gate is open. Throw.</source>
        <translation>ఇది ఒక ఆట చివరి భాగం. వలయంపై రెండు నీలం పావులు కలిసి ఉన్నాయి, కాబట్టి వాటిని చంపలేరు. కానీ మీ ద్వారం తెరిచి ఉంది. పందెం వేయండి.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 8. Go through the gate and round the inner ring.</source>
        <translation>ఒక్కటీ వెల్లకిల పడలేదు, అంటే 8. ద్వారం దాటి లోపలి వలయం చుట్టూ వెళ్లండి.</translation>
    </message>
    <message>
        <source>The middle needs an exact throw. Throw again.</source>
        <translation>మధ్య గడికి సరిగ్గా సరిపోయే పందెం కావాలి. మళ్లీ వేయండి.</translation>
    </message>
    <message>
        <source>A 1 is just right. Move your last token to the middle.</source>
        <translation>1 సరిగ్గా సరిపోయింది. మీ చివరి పావును మధ్య గడికి జరపండి.</translation>
    </message>
    <message>
        <source>You win! In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>మీరు గెలిచారు! అసలు ఆటలో పందేలు అదృష్టాన్ని బట్టి పడతాయి. ‘ఆరంభం’ స్థాయి కంప్యూటర్‌తో ఆడటానికి సిద్ధమేనా?</translation>
    </message>
    <message>
        <source>Animals and the sun</source>
        <translation>జంతువులు, సూర్యుడు</translation>
    </message>
    <message>
        <source>You are Gold. Your six animals race along the serpent to its head, and then back out. Your lion waits on the head.</source>
        <translation>మీది బంగారు పక్షం. మీ ఆరు జంతువులు పాము వెంట దాని తల వరకు పరుగెత్తి, తిరిగి బయటికి వస్తాయి. మీ సింహం తలపై వేచి ఉంటుంది.</translation>
    </message>
    <message>
        <source>Throw the five pyramids, and count the white tips that point up.</source>
        <translation>ఐదు పిరమిడ్లు వేసి, పైకి ఉన్న తెల్ల మొనలను లెక్కపెట్టండి.</translation>
    </message>
    <message>
        <source>3 tips are up. Start your hippo on square 3.</source>
        <translation>3 మొనలు పైకి ఉన్నాయి. మీ నీటి ఏనుగును గడి 3లో దించండి.</translation>
    </message>
    <message>
        <source>Each animal at home counts −1, so your score began at −6. Now it is −5.</source>
        <translation>ఇంట్లో ఉన్న ప్రతి జంతువుకు −1, కాబట్టి మీ స్కోరు −6తో మొదలైంది. ఇప్పుడు అది −5.</translation>
    </message>
    <message>
        <source>The sun takes a step after every second round. It walks to the head and back, and when it leaves the serpent the game ends.</source>
        <translation>ప్రతి రెండు రౌండ్లకు సూర్యుడు ఒక అడుగు వేస్తాడు. తల వరకు వెళ్లి తిరిగి వస్తాడు. పామును వదిలి బయటికి రాగానే ఆట ముగుస్తుంది.</translation>
    </message>
    <message>
        <source>The lion and the score</source>
        <translation>సింహం, స్కోరు</translation>
    </message>
    <message>
        <source>Here is a game much later. A blue hippo stands alone near your lion. Throw.</source>
        <translation>ఇది చాలాసేపటి తర్వాతి ఆట. మీ సింహం దగ్గర ఒక నీలం నీటి ఏనుగు ఒంటరిగా ఉంది. పందెం వేయండి.</translation>
    </message>
    <message>
        <source>On a 0 your lion may move up to six squares, either way. Take the blue hippo for a point! A herd of two would be safe.</source>
        <translation>0 పడితే మీ సింహం ఎటువైపైనా ఆరు గడుల వరకు కదలవచ్చు. నీలం నీటి ఏనుగును పట్టుకుని పాయింట్ పొందండి! రెండు జంతువుల మంద అయితే సురక్షితంగా ఉండేది.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head. Your lion has left it, so there is room for your hippo.</source>
        <translation>జంతువు సరిగ్గా తలపైనే ఆగాలి. మీ సింహం అక్కడి నుంచి వెళ్లిపోయింది, కాబట్టి మీ నీటి ఏనుగుకు చోటు ఉంది.</translation>
    </message>
    <message>
        <source>A 2 is just right. Move your hippo to the head, where it turns round.</source>
        <translation>2 సరిగ్గా సరిపోయింది. మీ నీటి ఏనుగును తలకు జరపండి. అక్కడ అది వెనక్కి తిరుగుతుంది.</translation>
    </message>
    <message>
        <source>Your boar has been to the head and is nearly out. It needs an exact throw too.</source>
        <translation>మీ అడవి పంది తల వరకు వెళ్లి వచ్చి, దాదాపు బయటపడబోతోంది. దానికీ సరిగ్గా సరిపోయే పందెం కావాలి.</translation>
    </message>
    <message>
        <source>Another 2! Bring your boar out for a point.</source>
        <translation>మళ్లీ 2! మీ అడవి పందిని బయటికి తెచ్చి పాయింట్ పొందండి.</translation>
    </message>
    <message>
        <source>Each animal still at home at the end costs a point. A lion under the sun can be taken by an animal, for three points.</source>
        <translation>చివరికి ఇంట్లో మిగిలిన ప్రతి జంతువుకు ఒక పాయింట్ పోతుంది. సూర్యుడి కింద ఉన్న సింహాన్ని జంతువు పట్టుకోవచ్చు, దానికి మూడు పాయింట్లు.</translation>
    </message>
    <message>
        <source>Most points wins. In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>ఎక్కువ పాయింట్లు ఉన్నవారు గెలుస్తారు. అసలు ఆటలో పందేలు అదృష్టాన్ని బట్టి పడతాయి. ‘ఆరంభం’ స్థాయి కంప్యూటర్‌తో ఆడటానికి సిద్ధమేనా?</translation>
    </message>
    <message>
        <source>Shells and coins</source>
        <translation>గవ్వలు, పావులు</translation>
    </message>
    <message>
        <source>Vimanam is a race. You are Gold, and your three coins wait at home in the gold circle. Get them all to the gold tray first, and you win.</source>
        <translation>విమానం ఒక పరుగు ఆట. మీది బంగారు పక్షం. మీ మూడు పావులు బంగారు వృత్తంలో, అంటే ఇంట్లో, వేచి ఉన్నాయి. అన్నిటినీ ముందుగా బంగారు పళ్లేనికి చేరిస్తే మీరే గెలుస్తారు.</translation>
    </message>
    <message>
        <source>Six shells tell you how far to go. Throw them now.</source>
        <translation>ఎంత దూరం వెళ్లాలో ఆరు గవ్వలు చెబుతాయి. ఇప్పుడు వాటిని వేయండి.</translation>
    </message>
    <message>
        <source>Count the shells that show their toothy mouth: 3 are up. But a coin needs a 1 or a 5 to come in, so you must pass.</source>
        <translation>పళ్ల నోరు పైకి కనిపించే గవ్వలను లెక్కపెట్టండి: 3 వెల్లకిల పడ్డాయి. కానీ పావు దిగాలంటే 1 లేదా 5 పడాలి, కాబట్టి మీరు పాస్ చెప్పాలి.</translation>
    </message>
    <message>
        <source>Blue came in with a 1, and then moved 2. Now try again.</source>
        <translation>నీలం 1తో పావును దించి, తర్వాత 2 గడులు జరిపింది. ఇప్పుడు మళ్లీ ప్రయత్నించండి.</translation>
    </message>
    <message>
        <source>5 mouths are up! Bring a coin in, onto your first square.</source>
        <translation>5 వెల్లకిల పడ్డాయి! ఒక పావును మీ మొదటి గడిలో దించండి.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw. The table under the board reminds you. Throw again.</source>
        <translation>1, 5, 6 లేదా 12 పడితే మళ్లీ వేయవచ్చు. పటం కింద ఉన్న పట్టిక దీన్ని గుర్తుచేస్తుంది. మళ్లీ వేయండి.</translation>
    </message>
    <message>
        <source>Move your coin 4 squares along the arrows.</source>
        <translation>మీ పావును బాణాల వెంట 4 గడులు జరపండి.</translation>
    </message>
    <message>
        <source>The gold line shows your route: over the bridge, once round the ring, and then inside it to your tray.</source>
        <translation>బంగారు గీత మీ దారిని చూపిస్తుంది: వంతెన దాటి, వలయం చుట్టూ ఒకసారి తిరిగి, దాని లోపలి నుంచి మీ పళ్లేనికి.</translation>
    </message>
    <message>
        <source>Blue goes round the ring the other way. So the two of you will meet head-on!</source>
        <translation>నీలం పక్షం వలయం చుట్టూ వ్యతిరేక దిశలో వెళ్తుంది. కాబట్టి మీరిద్దరూ ఎదురెదురుగా కలుస్తారు!</translation>
    </message>
    <message>
        <source>Cuts and the gate</source>
        <translation>చంపడం, ద్వారం</translation>
    </message>
    <message>
        <source>Here is a game a little later. A coin that lands on the other player’s coin cuts it, and sends it home. Look out: Blue is coming!</source>
        <translation>ఇది కాసేపటి తర్వాతి ఆట. ఎదుటివారి పావు ఉన్న గడిలో ఆగిన పావు దాన్ని చంపి ఇంటికి పంపుతుంది. జాగ్రత్త: నీలం వస్తోంది!</translation>
    </message>
    <message>
        <source>Blue throws.</source>
        <translation>నీలం వేస్తుంది.</translation>
    </message>
    <message>
        <source>Blue landed on your coin, but nothing happened. A square with a flower is safe, and nobody is cut there.</source>
        <translation>నీలం మీ పావు ఉన్న గడిలో ఆగింది, కానీ ఏమీ కాలేదు. పువ్వు ఉన్న గడి సురక్షితం, అక్కడ ఏ పావూ చనిపోదు.</translation>
    </message>
    <message>
        <source>Your other coin waits near the gold bar with a lock. That is your gate, and it stays shut until you have cut a coin. Throw.</source>
        <translation>మీ మరో పావు తాళం ఉన్న బంగారు కమ్మీ దగ్గర వేచి ఉంది. అదే మీ ద్వారం. మీరు ఒక పావును చంపే వరకు అది మూసే ఉంటుంది. పందెం వేయండి.</translation>
    </message>
    <message>
        <source>A 4! That blue coin is not on a flower. Land on it to cut it.</source>
        <translation>4 పడింది! ఆ నీలం పావు పువ్వుపై లేదు. దాని గడిలో ఆగి దాన్ని చంపండి.</translation>
    </message>
    <message>
        <source>The blue coin goes home, and your gate is open for good. A cut also earns another throw.</source>
        <translation>నీలం పావు ఇంటికి వెళ్తుంది, మీ ద్వారం ఇక ఎప్పటికీ తెరిచే ఉంటుంది. చంపితే మళ్లీ వేయవచ్చు కూడా.</translation>
    </message>
    <message>
        <source>Now your front coin can use this 3 to go through the gate.</source>
        <translation>ఇప్పుడు ముందున్న మీ పావు ఈ 3తో ద్వారం దాటవచ్చు.</translation>
    </message>
    <message>
        <source>Inside the ring, your coin is nearly at the end. Blue still needs a cut to open the blue gate.</source>
        <translation>వలయం లోపల మీ పావు దాదాపు చివరికి వచ్చింది. నీలం ద్వారం తెరుచుకోవాలంటే నీలం ఇంకా ఒక పావును చంపాలి.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>పండించడం</translation>
    </message>
    <message>
        <source>Two of your coins are in the tray, and the last one is close. Throw.</source>
        <translation>మీ రెండు పావులు పళ్లెంలో ఉన్నాయి, చివరిది దగ్గరలో ఉంది. పందెం వేయండి.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 12! Move your coin past the end and into the tray. This is called bearing off.</source>
        <translation>ఒక్కటీ వెల్లకిల పడలేదు, అంటే 12! మీ పావును చివరి గడి దాటించి పళ్లెంలోకి జరపండి. దీన్నే పండించడం అంటారు.</translation>
    </message>
    <message>
        <source>You win! In this quick game any big throw bears a coin off. In the classic game you need the exact number.</source>
        <translation>మీరు గెలిచారు! ఈ చిన్న ఆటలో ఏ పెద్ద పందెంతోనైనా పావు పండుతుంది. సంప్రదాయ ఆటలో సరిగ్గా సరిపోయే సంఖ్య పడాలి.</translation>
    </message>
    <message>
        <source>Good choices</source>
        <translation>మంచి ఎంపికలు</translation>
    </message>
    <message>
        <source>In a real game, you choose which coin to move. Here are three choices that come up often. Throw.</source>
        <translation>అసలు ఆటలో ఏ పావును జరపాలో మీరే ఎంచుకుంటారు. తరచూ ఎదురయ్యే మూడు ఎంపికలు ఇవి. పందెం వేయండి.</translation>
    </message>
    <message>
        <source>A 5! You can bring a coin in, or move your front coin. Which is better?</source>
        <translation>5 పడింది! ఒక పావును దించవచ్చు, లేదా ముందున్న పావును జరపవచ్చు. ఏది మంచిది?</translation>
    </message>
    <message>
        <source>Yes, bring coins in. Only a 1 or a 5 can do it, and more coins give you more chances to cut. Throw again.</source>
        <translation>అవును, పావులను దించండి. అది 1 లేదా 5తోనే కుదురుతుంది. పావులు ఎక్కువుంటే చంపే అవకాశాలూ ఎక్కువ. మళ్లీ వేయండి.</translation>
    </message>
    <message>
        <source>A 3. Your gate is still shut. Which coin should move?</source>
        <translation>3 పడింది. మీ ద్వారం ఇంకా మూసే ఉంది. ఏ పావును జరపాలి?</translation>
    </message>
    <message>
        <source>Yes. Do not run to a shut gate. A coin that waits there has gone past the coins that it could have cut.</source>
        <translation>అవును. మూసిన ద్వారం వైపు పరుగెత్తకండి. అక్కడ వేచి ఉండే పావు, తాను చంపగలిగే పావులను అప్పటికే దాటిపోయి ఉంటుంది.</translation>
    </message>
    <message>
        <source>Now a blue coin is close behind you. Throw.</source>
        <translation>ఇప్పుడు ఒక నీలం పావు మీ వెనకే ఉంది. పందెం వేయండి.</translation>
    </message>
    <message>
        <source>A 2. Which move keeps you safer?</source>
        <translation>2 పడింది. ఏ ఎత్తుతో మీరు ఎక్కువ సురక్షితంగా ఉంటారు?</translation>
    </message>
    <message>
        <source>Yes. Most throws are 2, 3 or 4. So keep off the squares that are 2 to 4 ahead of an opponent, unless they have a flower.</source>
        <translation>అవును. ఎక్కువగా పడేవి 2, 3 లేదా 4. కాబట్టి పువ్వు ఉంటే తప్ప, ప్రత్యర్థికి 2 నుంచి 4 గడుల ముందు ఆగకండి.</translation>
    </message>
    <message>
        <source>Are you ready for a quick game against the beginner computer? A coach will speak up if you miss a much better move.</source>
        <translation>‘ఆరంభం’ స్థాయి కంప్యూటర్‌తో చిన్న ఆటకు సిద్ధమేనా? మీరు వేసినదాని కంటే చాలా మంచి ఎత్తు ఉంటే కోచ్ చెబుతారు.</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>మొదలుపెట్టడం</translation>
    </message>
    <message>
        <source>All of Gold&apos;s coins are at home. What is the chance that Gold&apos;s next throw brings one onto the board?</source>
        <translation>బంగారు పావులన్నీ ఇంట్లో ఉన్నాయి. బంగారు పక్షం తర్వాతి పందెంతో ఒక పావు పటంపైకి దిగే అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in. Of the 64 patterns of the shells, 6 make a 1 and 6 make a 5. So the chance is 12 in 64, which is 3/16, or about 19%.</source>
        <translation>1 లేదా 5తోనే పావు దిగుతుంది. గవ్వల 64 అమరికల్లో 6 అమరికలతో 1, మరో 6 అమరికలతో 5 వస్తాయి. కాబట్టి అవకాశం 64లో 12. అంటే 3/16, సుమారు 19%.</translation>
    </message>
    <message>
        <source>The chance of a cut</source>
        <translation>చంపే అవకాశం</translation>
    </message>
    <message>
        <source>Blue is about to throw. What is the chance that this throw cuts Gold&apos;s coin on step 13?</source>
        <translation>నీలం పందెం వేయబోతోంది. ఈ పందెంతో అడుగు 13లోని బంగారు పావును చంపే అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>Blue needs a 3. Of the 64 patterns of the shells, 20 have 3 mouths up. So the chance is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>నీలం పక్షానికి 3 కావాలి. గవ్వల 64 అమరికల్లో 20 అమరికల్లో 3 వెల్లకిల ఉంటాయి. కాబట్టి అవకాశం 64లో 20. అంటే 5/16, సుమారు 31%.</translation>
    </message>
    <message>
        <source>Is nearer more dangerous?</source>
        <translation>దగ్గరగా ఉంటే ముప్పు ఎక్కువా?</translation>
    </message>
    <message>
        <source>Which move is safer?</source>
        <translation>ఏ ఎత్తు ఎక్కువ సురక్షితం?</translation>
    </message>
    <message>
        <source>Gold has thrown a 2, and can move the coin on step 8 or the coin on step 12. Which move is safer from Blue&apos;s next throw?</source>
        <translation>బంగారు పక్షానికి 2 పడింది. అడుగు 8లోని పావును గానీ అడుగు 12లోని పావును గానీ జరపవచ్చు. నీలం తర్వాతి పందెం నుంచి ఏ ఎత్తు ఎక్కువ సురక్షితం?</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Then only a 6 cuts, and that comes 1 time in 64. After moving from 12 to 14, a 2 cuts, and that comes 15 times in 64.</source>
        <translation>8 నుంచి 10కి జరపండి. అప్పుడు 6 పడితేనే పావు చనిపోతుంది, అది 64లో 1 సారే పడుతుంది. 12 నుంచి 14కు జరిపితే 2తో చనిపోతుంది, అది 64లో 15 సార్లు పడుతుంది.</translation>
    </message>
    <message>
        <source>The tempting safe square</source>
        <translation>ఊరించే సురక్షిత గడి</translation>
    </message>
    <message>
        <source>Gold has thrown a 3. The coin on step 9 can land on a safe square. Is that the safest move against Blue&apos;s next throw?</source>
        <translation>బంగారు పక్షానికి 3 పడింది. అడుగు 9లోని పావు సురక్షిత గడికి చేరగలదు. నీలం తర్వాతి పందెం నుంచి తప్పించుకోవడానికి అదే అన్నిటికంటే సురక్షితమైన ఎత్తా?</translation>
    </message>
    <message>
        <source>No. Moving from 9 to 12 leaves the other coin in the open, where a 2 cuts it 15 times in 64. Moving from 13 to 16 jumps past Blue&apos;s coin, which cannot turn back, so the chance of a cut on the next throw is 0.</source>
        <translation>కాదు. 9 నుంచి 12కు జరిపితే రెండో పావుకు రక్షణ ఉండదు. అది 2తో, అంటే 64లో 15 సార్లు, చనిపోతుంది. 13 నుంచి 16కు జరిపితే నీలం పావును దాటేస్తుంది. నీలం వెనక్కి తిరగలేదు, కాబట్టి తర్వాతి పందెంతో చనిపోయే అవకాశం 0.</translation>
    </message>
    <message>
        <source>Two hunters</source>
        <translation>ఇద్దరు వేటగాళ్లు</translation>
    </message>
    <message>
        <source>One coin needs a 2 and the other needs a 4. Each of those comes 15 times in 64, and a throw cannot be both, so we add them. The chance is 30 in 64, which is 15/32, or about 47%.</source>
        <translation>ఒక పావుకు 2, మరోదానికి 4 కావాలి. ఒక్కొక్కటి 64లో 15 సార్లు పడుతుంది. ఒకే పందెంలో రెండూ పడవు, కాబట్టి వాటిని కూడతాం. అవకాశం 64లో 30. అంటే 15/32, సుమారు 47%.</translation>
    </message>
    <message>
        <source>Do not forget the extra throw</source>
        <translation>అదనపు పందేన్ని మరవకండి</translation>
    </message>
    <message>
        <source>Blue can cut Gold&apos;s last coin with a 2. Is there another way to cut it in this turn? What is the chance for the whole turn?</source>
        <translation>నీలం 2తో చివరి బంగారు పావును చంపగలదు. ఈ వంతులోనే దాన్ని చంపే మరో విధం ఉందా? మొత్తం వంతులో అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>Yes: a 1 earns another throw, so a 1 and then a 1 cuts it too. The next throw alone cuts 15 times in 64, or about 23%. With the extra throw the chance grows to 249/1024, or about 24%.</source>
        <translation>ఉంది: 1 పడితే మళ్లీ వేయవచ్చు, కాబట్టి 1, ఆపై మళ్లీ 1 పడినా అది చనిపోతుంది. తర్వాతి పందెం ఒక్కటే అయితే 64లో 15 సార్లు, అంటే సుమారు 23%. అదనపు పందెంతో అవకాశం 249/1024కు, అంటే సుమారు 24%కి పెరుగుతుంది.</translation>
    </message>
    <message>
        <source>Why can this coin not move?</source>
        <translation>ఈ పావును ఎందుకు జరపలేం?</translation>
    </message>
    <message>
        <source>Gold has thrown a 3, and nothing stands in front of the coin on step 28. Why must Gold pass?</source>
        <translation>బంగారు పక్షానికి 3 పడింది. అడుగు 28లోని పావు ముందు ఏదీ అడ్డం లేదు. అయినా ఎందుకు పాస్ చెప్పాలి?</translation>
    </message>
    <message>
        <source>Gold has not cut a coin yet, so Gold&apos;s gate is shut, and no coin may land on step 30 or beyond. The coins at home cannot move either, because they need a 1 or a 5.</source>
        <translation>బంగారు పక్షం ఇంకా ఏ పావునూ చంపలేదు. కాబట్టి దాని ద్వారం మూసి ఉంది, ఏ పావూ అడుగు 30లో గానీ ఆ తర్వాత గానీ ఆగకూడదు. ఇంట్లోని పావులూ కదలలేవు, వాటికి 1 లేదా 5 కావాలి.</translation>
    </message>
    <message>
        <source>A truce</source>
        <translation>సంధి</translation>
    </message>
    <message>
        <source>Nobody has cut a coin, so both gates are shut. Gold has thrown a 2. What happens if Gold moves the coin on step 16?</source>
        <translation>ఎవరూ పావును చంపలేదు, కాబట్టి రెండు ద్వారాలూ మూసి ఉన్నాయి. బంగారు పక్షానికి 2 పడింది. అది అడుగు 16లోని పావును జరిపితే ఏమవుతుంది?</translation>
    </message>
    <message>
        <source>It goes from 16 to 18, and now the two sides have passed each other. Nobody could ever cut, so the game could never end. There is a truce, and both gates open.</source>
        <translation>అది 16 నుంచి 18కి వెళ్తుంది. ఇప్పుడు రెండు పక్షాలూ ఒకదాన్నొకటి దాటిపోయాయి. ఇక ఎవరూ చంపలేరు, కాబట్టి ఆట ఎప్పటికీ ముగియదు. అందుకే సంధి కుదిరి, రెండు ద్వారాలూ తెరుచుకుంటాయి.</translation>
    </message>
    <message>
        <source>So near the end</source>
        <translation>గమ్యానికి ఇంత దగ్గరలో</translation>
    </message>
    <message>
        <source>Gold&apos;s last coin is on step 59, and Gold has thrown a 4. Why has Gold not won? What is the chance of winning with a single throw from here?</source>
        <translation>చివరి బంగారు పావు అడుగు 59లో ఉంది, బంగారు పక్షానికి 4 పడింది. అయినా ఎందుకు గెలవలేదు? ఇక్కడి నుంచి ఒకే పందెంతో గెలిచే అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>A coin needs an exact throw to leave the board, and a 4 is too big. This coin needs a 3. The chance of that is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>పావు పటం నుంచి బయటికి రావాలంటే సరిగ్గా సరిపోయే పందెం పడాలి, 4 మరీ పెద్దది. ఈ పావుకు 3 కావాలి. దాని అవకాశం 64లో 20. అంటే 5/16, సుమారు 31%.</translation>
    </message>
    <message>
        <source>Safety in pairs</source>
        <translation>జోడీలో రక్షణ</translation>
    </message>
    <message>
        <source>This is Amdavad, with four shells. Gold has a pair on step 5 and a single token on step 6. Which can Blue&apos;s next throw kill?</source>
        <translation>ఇది నాలుగు గవ్వలతో ఆడే అమ్దావాద్. బంగారు పక్షానికి అడుగు 5లో ఒక జోడీ, అడుగు 6లో ఒక ఒంటరి పావు ఉన్నాయి. నీలం తర్వాతి పందెం దేన్ని చంపగలదు?</translation>
    </message>
    <message>
        <source>Only the single token. A pair cannot be killed, so its risk is 0. The token on step 6 is killed by a 3, which comes 4 times in 16. That is 1/4, or 25%.</source>
        <translation>ఒంటరి పావును మాత్రమే. జోడీని చంపలేరు, కాబట్టి దానికి ముప్పు 0. అడుగు 6లోని పావు 3 పడితే చనిపోతుంది, అది 16లో 4 సార్లు పడుతుంది. అంటే 1/4, లేదా 25%.</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>ఏ పందెం ఎక్కువగా పడుతుంది?</translation>
    </message>
    <message>
        <source>Play, guess, throw real shells, and find out why by counting.</source>
        <translation>ఆడండి, అంచనా వేయండి, నిజమైన గవ్వలు వేయండి, లెక్కపెట్టి కారణం తెలుసుకోండి.</translation>
    </message>
    <message>
        <source>Each pair needs a tally sheet, a pencil and six cowrie shells. Six dice will do: count a 1, 3 or 5 as a mouth up.</source>
        <translation>ప్రతి జంటకు ఒక గణన పత్రం, పెన్సిల్, ఆరు గవ్వలు కావాలి. ఆరు పాచికలైనా సరిపోతాయి: 1, 3 లేదా 5 పడితే వెల్లకిలగా లెక్కించండి.</translation>
    </message>
    <message>
        <source>Where the game is from</source>
        <translation>ఈ ఆట ఎక్కడిది</translation>
    </message>
    <message>
        <source>Read the slides together. Ask who plays a board game at home, and what they throw.</source>
        <translation>స్లైడ్లను అందరూ కలిసి చదవండి. ఇంట్లో ఎవరు పటం ఆటలు ఆడతారో, వారు గవ్వలు, పాచికలు లాంటివి ఏవి వేస్తారో అడగండి.</translation>
    </message>
    <message>
        <source>Vimanam is a race game from South India. Two sides race their coins by throwing six cowrie shells.</source>
        <translation>విమానం దక్షిణ భారతదేశపు పరుగు ఆట. రెండు పక్షాలు ఆరు గవ్వలు వేస్తూ తమ పావులతో పోటీపడతాయి.</translation>
    </message>
    <message>
        <source>Some boards are made of cloth. A king of Mysore loved board games, and games are painted on the walls of a palace there.</source>
        <translation>కొన్ని పటాలను వస్త్రంతో చేస్తారు. ఒక మైసూరు రాజుకు పటం ఆటలంటే చాలా ఇష్టం. అక్కడి రాజభవనం గోడలపై ఆటలు చిత్రించి ఉన్నాయి.</translation>
    </message>
    <message>
        <source>Some families throw shells, and some throw stick dice. What do you throw when you play at home?</source>
        <translation>కొన్ని కుటుంబాలు గవ్వలు వేస్తాయి, కొన్ని కర్ర పాచికలు వేస్తాయి. ఇంట్లో ఆడేటప్పుడు మీరు ఏం వేస్తారు?</translation>
    </message>
    <message>
        <source>The four rules</source>
        <translation>నాలుగు నియమాలు</translation>
    </message>
    <message>
        <source>Read each rule aloud, and point at its picture.</source>
        <translation>ఒక్కో నియమాన్ని బిగ్గరగా చదివి, దాని బొమ్మను చూపించండి.</translation>
    </message>
    <message>
        <source>Rule 1. Count the shells that land mouth up, and move one coin that far. None up counts 12.</source>
        <translation>నియమం 1: ఎన్ని గవ్వలు వెల్లకిల పడ్డాయో లెక్కపెట్టి, ఒక పావును అన్నే గడులు జరపండి. ఒక్కటీ వెల్లకిల పడకపోతే 12.</translation>
    </message>
    <message>
        <source>Rule 2. A 1 or a 5 brings a coin in. A 1, 5, 6 or 12 earns another throw.</source>
        <translation>నియమం 2: 1 లేదా 5 పడితే పావు దిగుతుంది. 1, 5, 6 లేదా 12 పడితే మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message>
        <source>Rule 3. Land on the other team’s coin to cut it and send it home. The flowers are safe.</source>
        <translation>నియమం 3: ఎదుటి జట్టు పావు ఉన్న గడిలో ఆగి, దాన్ని చంపి ఇంటికి పంపండి. పువ్వు గడులు సురక్షితం.</translation>
    </message>
    <message>
        <source>Rule 4. Your gate opens with your first cut. The first team with all three coins off wins.</source>
        <translation>నియమం 4: మొదటిసారి చంపగానే మీ ద్వారం తెరుచుకుంటుంది. మూడు పావులనూ ముందుగా పండించిన జట్టు గెలుస్తుంది.</translation>
    </message>
    <message>
        <source>Two teams play</source>
        <translation>రెండు జట్ల ఆట</translation>
    </message>
    <message>
        <source>The screen says whose throw it is. Forward throws, back marks another move, and forward plays it. To stop early, press back before a throw. The game is kept.</source>
        <translation>ఎవరు వేయాలో తెర చెబుతుంది. ‘ముందుకు’ పందెం వేస్తుంది, ‘వెనక్కి’ మరో ఎత్తును గుర్తిస్తుంది, ‘ముందుకు’ ఆ ఎత్తు వేస్తుంది. మధ్యలో ఆపాలంటే పందెం వేసే ముందు ‘వెనక్కి’ నొక్కండి. ఆట భద్రంగా ఉంటుంది.</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in, and those come about once in five throws.</source>
        <translation>1 లేదా 5తోనే పావు దిగుతుంది. అవి సుమారు ఐదు పందేలకు ఒకసారి పడతాయి.</translation>
    </message>
    <message>
        <source>Was it hard to bring a coin in? Which throws did we see most?</source>
        <translation>పావును దించడం కష్టమైందా? ఏ పందేలు ఎక్కువగా పడ్డాయి?</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>అంచనా</translation>
    </message>
    <message>
        <source>Take a show of hands for each throw, and type the counts.</source>
        <translation>ఒక్కో పందేనికి చేతులు ఎత్తించి, ఆ లెక్కలను టైప్ చేయండి.</translation>
    </message>
    <message>
        <source>Pairs throw</source>
        <translation>జంటలు వేస్తాయి</translation>
    </message>
    <message>
        <source>Hand out the numbered sheets, and start the clock. Go on to the table, and type each pair’s counts in its own row as it finishes.</source>
        <translation>సంఖ్యలు వేసిన పత్రాలను పంచి, గడియారం మొదలుపెట్టండి. పట్టికకు వెళ్లి, ఒక్కో జంట పూర్తిచేయగానే వారి లెక్కలను వారి వరుసలో టైప్ చేయండి.</translation>
    </message>
    <message>
        <source>Throw and tally! When you finish, tell us your sheet’s number and your counts.</source>
        <translation>వేయండి, గణన చిహ్నం గీయండి! పూర్తయ్యాక మీ పత్రం సంఖ్యను, మీ లెక్కలను చెప్పండి.</translation>
    </message>
    <message>
        <source>Pool the results</source>
        <translation>ఫలితాలను కలపండి</translation>
    </message>
    <message>
        <source>Ask whether the class guessed right, and why one pair’s counts differ from the chart.</source>
        <translation>తరగతి అంచనా సరైందా, ఒక జంట లెక్కలు గ్రాఫ్‌కు ఎందుకు భిన్నంగా ఉన్నాయి అని అడగండి.</translation>
    </message>
    <message>
        <source>With fair shells, 3 mouths up is the commonest. A few throws vary a lot, and many throws settle down.</source>
        <translation>నిష్పాక్షిక గవ్వలతో 3 వెల్లకిల ఎక్కువగా పడుతుంది. పందేలు కొన్నే అయితే ఫలితాలు బాగా మారుతుంటాయి, చాలా అయితే స్థిరపడతాయి.</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>విధాలను లెక్కించండి</translation>
    </message>
    <message>
        <source>Ask in how many ways no shell can be up, then one, then two. Pairs fill in the table of the ways. Forward reveals each column.</source>
        <translation>ఒక్క గవ్వా వెల్లకిల పడకపోవడం ఎన్ని విధాలుగా జరగవచ్చో అడగండి. తర్వాత ఒకటి, ఆపై రెండు పడటం గురించి అడగండి. జంటలు విధాల పట్టికను నింపుతాయి. ‘ముందుకు’ ఒక్కో నిలువు వరుసను చూపిస్తుంది.</translation>
    </message>
    <message>
        <source>1, 6, 15, 20, 15, 6 and 1, which make 64. Three is commonest because it has the most ways.</source>
        <translation>1, 6, 15, 20, 15, 6, 1. మొత్తం 64. మూడుకు ఎక్కువ విధాలు ఉన్నాయి కాబట్టి అదే ఎక్కువగా పడుతుంది.</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>మన గవ్వలు నిష్పాక్షికమేనా?</translation>
    </message>
    <message>
        <source>Take a vote, and then reveal the answer.</source>
        <translation>ఓట్లు తీసుకుని, తర్వాత జవాబు చూపించండి.</translation>
    </message>
    <message>
        <source>If 50% lies inside the range, our throws give no reason to doubt the shells. That does not prove that they are fair.</source>
        <translation>50% ఆ పరిధిలో ఉంటే, మన పందేలను బట్టి గవ్వలను అనుమానించే కారణం లేదు. అంతమాత్రాన అవి నిష్పాక్షికమని రుజువు కాదు.</translation>
    </message>
    <message>
        <source>Pairs count how far away Blue would be after each move, and look up the ways of that throw.</source>
        <translation>ఒక్కో ఎత్తు తర్వాత నీలం ఎంత దూరంలో ఉంటుందో జంటలు లెక్కపెట్టి, ఆ పందెం ఎన్ని విధాలుగా పడుతుందో చూస్తాయి.</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Its risk is 1 in 64, and the other move’s is 15 in 64.</source>
        <translation>8 నుంచి 10కి జరపండి. దాని ముప్పు 64లో 1, రెండో ఎత్తు ముప్పు 64లో 15.</translation>
    </message>
    <message>
        <source>Why is 3 the commonest throw? Tell your partner in one sentence.</source>
        <translation>3 ఎందుకు ఎక్కువగా పడుతుంది? మీ జంటలోని వారికి ఒక్క వాక్యంలో చెప్పండి.</translation>
    </message>
    <message>
        <source>More patterns of the shells make a 3 than any other throw.</source>
        <translation>మిగతా ఏ పందెం కంటే 3ను ఇచ్చే గవ్వల అమరికలే ఎక్కువ.</translation>
    </message>
    <message>
        <source>How big is the risk?</source>
        <translation>ముప్పు ఎంత పెద్దది?</translation>
    </message>
    <message>
        <source>Use the ways of each throw to find the safer move.</source>
        <translation>ఒక్కో పందెం పడే విధాలను బట్టి ఎక్కువ సురక్షితమైన ఎత్తును కనుక్కోండి.</translation>
    </message>
    <message>
        <source>Each pair needs the worksheets and a pencil. Teach the first lesson before this one.</source>
        <translation>ప్రతి జంటకు వర్క్‌షీట్లు, పెన్సిల్ కావాలి. దీనికంటే ముందు మొదటి పాఠం చెప్పండి.</translation>
    </message>
    <message>
        <source>Remember the game</source>
        <translation>ఆటను గుర్తుచేసుకోండి</translation>
    </message>
    <message>
        <source>Ask for each rule before you read it.</source>
        <translation>ఒక్కో నియమాన్ని చదివే ముందు పిల్లలను అడగండి.</translation>
    </message>
    <message>
        <source>Remember the ways</source>
        <translation>విధాలను గుర్తుచేసుకోండి</translation>
    </message>
    <message>
        <source>Ask for each column before you reveal it.</source>
        <translation>ఒక్కో నిలువు వరుసను చూపించే ముందు పిల్లలను అడగండి.</translation>
    </message>
    <message>
        <source>From ways to a chance</source>
        <translation>విధాల నుంచి అవకాశానికి</translation>
    </message>
    <message>
        <source>Pairs count the squares between the coins, and look up the ways of that throw.</source>
        <translation>జంటలు పావుల మధ్య గడులను లెక్కపెట్టి, ఆ పందెం ఎన్ని విధాలుగా పడుతుందో చూస్తాయి.</translation>
    </message>
    <message>
        <source>Bringing a coin in: 12 in 64. The cut: 20 in 64.</source>
        <translation>పావును దించడం: 64లో 12. చంపడం: 64లో 20.</translation>
    </message>
    <message>
        <source>The risk to a coin is the chance that it is cut. Count the squares, and then count the ways.</source>
        <translation>పావుకు ముప్పు అంటే అది చనిపోయే అవకాశం. ముందు గడులను, తర్వాత విధాలను లెక్కపెట్టండి.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>దగ్గరా, దూరమా?</translation>
    </message>
    <message>
        <source>Take a vote before anyone counts.</source>
        <translation>ఎవరూ లెక్కపెట్టక ముందే ఓట్లు తీసుకోండి.</translation>
    </message>
    <message>
        <source>The further coin: 20 in 64, against 6 in 64.</source>
        <translation>దూరంగా ఉన్న పావు: దానికి 64లో 20, రెండోదానికి 64లో 6.</translation>
    </message>
    <message>
        <source>Adding the ways</source>
        <translation>విధాలను కూడటం</translation>
    </message>
    <message>
        <source>Ask whether one throw can be both a 2 and a 4.</source>
        <translation>ఒకే పందెం 2, 4 రెండూ కాగలదా అని అడగండి.</translation>
    </message>
    <message>
        <source>It cannot, so we add: 15 and 15 make 30 in 64.</source>
        <translation>అలా కుదరదు, కాబట్టి కూడతాం: 15, 15 కలిపితే 64లో 30.</translation>
    </message>
    <message>
        <source>Choose the safer move</source>
        <translation>ఎక్కువ సురక్షితమైన ఎత్తును ఎంచుకోండి</translation>
    </message>
    <message>
        <source>Pairs work out the risk after each move, and then vote.</source>
        <translation>జంటలు ఒక్కో ఎత్తు తర్వాత ముప్పును లెక్కగట్టి, ఆపై ఓటు వేస్తాయి.</translation>
    </message>
    <message>
        <source>First, 8 to 10, with a risk of 1 in 64. Then 13 to 16, with no risk at all.</source>
        <translation>మొదటిదానిలో 8 నుంచి 10కి, ముప్పు 64లో 1. తర్వాతిదానిలో 13 నుంచి 16కు, అసలు ముప్పే లేదు.</translation>
    </message>
    <message>
        <source>Play with the risk in view</source>
        <translation>ముప్పును చూస్తూ ఆడండి</translation>
    </message>
    <message>
        <source>Before each choice, the team says which move is safer, and why. To stop early, press back before a throw.</source>
        <translation>ప్రతి ఎంపికకు ముందు, ఏ ఎత్తు ఎక్కువ సురక్షితమో, ఎందుకో జట్టు చెబుతుంది. మధ్యలో ఆపాలంటే పందెం వేసే ముందు ‘వెనక్కి’ నొక్కండి.</translation>
    </message>
    <message>
        <source>What did we learn?</source>
        <translation>మనం ఏం నేర్చుకున్నాం?</translation>
    </message>
    <message>
        <source>Let pairs talk before you show the answer.</source>
        <translation>జవాబు చూపించే ముందు జంటలను మాట్లాడుకోనివ్వండి.</translation>
    </message>
    <message>
        <source>Yes. A small risk is not zero, so one unlucky throw does not make a good choice bad.</source>
        <translation>అవును. చిన్న ముప్పు అంటే సున్నా కాదు. కాబట్టి ఒక్క దురదృష్టపు పందెం వల్ల మంచి ఎంపిక చెడ్డది కాదు.</translation>
    </message>
    <message>
        <source>You choose the safer move, and your coin is still cut. Was it a good choice?</source>
        <translation>మీరు ఎక్కువ సురక్షితమైన ఎత్తును ఎంచుకున్నా మీ పావు చనిపోయింది. అది మంచి ఎంపికేనా?</translation>
    </message>
    <message>
        <source>A coin is on step 7. It moves 5, then 6, then 3. Which step is it on now?</source>
        <translation>ఒక పావు అడుగు 7లో ఉంది. అది 5, తర్వాత 6, ఆపై 3 గడులు జరిగింది. ఇప్పుడు ఏ అడుగులో ఉంది?</translation>
    </message>
    <message>
        <source>21, because 7 + 5 + 6 + 3 = 21.</source>
        <translation>21, ఎందుకంటే 7 + 5 + 6 + 3 = 21.</translation>
    </message>
    <message>
        <source>Three shells can each land mouth up or mouth down. How many different patterns can they make?</source>
        <translation>మూడు గవ్వల్లో ఒక్కొక్కటి వెల్లకిల గానీ బోర్లా గానీ పడవచ్చు. వాటితో ఎన్ని వేర్వేరు అమరికలు వస్తాయి?</translation>
    </message>
    <message>
        <source>8, because 2 × 2 × 2 = 8.</source>
        <translation>8, ఎందుకంటే 2 × 2 × 2 = 8.</translation>
    </message>
    <message>
        <source>Six shells make 64 patterns. How many patterns do seven shells make?</source>
        <translation>ఆరు గవ్వలతో 64 అమరికలు వస్తాయి. ఏడు గవ్వలతో ఎన్ని వస్తాయి?</translation>
    </message>
    <message>
        <source>128, because 64 × 2 = 128. The new shell can land two ways with each old pattern.</source>
        <translation>128, ఎందుకంటే 64 × 2 = 128. ప్రతి పాత అమరికతో కొత్త గవ్వ రెండు విధాలుగా పడవచ్చు.</translation>
    </message>
    <message>
        <source>What comes next: 1, 3, 6, 10, 15?</source>
        <translation>తర్వాత ఏం వస్తుంది: 1, 3, 6, 10, 15?</translation>
    </message>
    <message>
        <source>21, because the jumps grow by one and 15 + 6 = 21.</source>
        <translation>21, ఎందుకంటే తేడా ఒక్కొక్కటిగా పెరుగుతోంది, 15 + 6 = 21.</translation>
    </message>
    <message>
        <source>Five players each shake hands once with every other player. How many handshakes is that?</source>
        <translation>ఐదుగురు ఆటగాళ్లలో ప్రతి ఒక్కరూ మిగతా అందరితో ఒక్కోసారి కరచాలనం చేశారు. మొత్తం ఎన్ని కరచాలనాలు?</translation>
    </message>
    <message>
        <source>10, because 4 + 3 + 2 + 1 = 10.</source>
        <translation>10, ఎందుకంటే 4 + 3 + 2 + 1 = 10.</translation>
    </message>
    <message>
        <source>Two bowls hold 30 shells between them. One holds 6 more than the other. How many are in the fuller bowl?</source>
        <translation>రెండు గిన్నెల్లో కలిపి 30 గవ్వలు ఉన్నాయి. ఒకదానిలో రెండోదాని కంటే 6 ఎక్కువ. ఎక్కువ ఉన్న గిన్నెలో ఎన్ని ఉన్నాయి?</translation>
    </message>
    <message>
        <source>18, because 18 + 12 = 30 and 18 − 12 = 6.</source>
        <translation>18, ఎందుకంటే 18 + 12 = 30, అలాగే 18 − 12 = 6.</translation>
    </message>
    <message>
        <source>I think of a number, double it and add 7. I get 31. What was my number?</source>
        <translation>నేను ఒక సంఖ్యను తలచుకుని, రెట్టింపు చేసి, 7 కలిపాను. 31 వచ్చింది. నా సంఖ్య ఏది?</translation>
    </message>
    <message>
        <source>12, because 12 × 2 + 7 = 31.</source>
        <translation>12, ఎందుకంటే 12 × 2 + 7 = 31.</translation>
    </message>
    <message>
        <source>A bag holds 5 gold coins and 5 blue coins. With your eyes shut, how many must you take to be sure of two of one colour?</source>
        <translation>ఒక సంచిలో 5 బంగారు పావులు, 5 నీలం పావులు ఉన్నాయి. ఒకే రంగువి రెండు తప్పక రావాలంటే కళ్లు మూసుకుని ఎన్ని తీయాలి?</translation>
    </message>
    <message>
        <source>3. The first two may differ, but the third must match one of them.</source>
        <translation>3. మొదటి రెండు వేర్వేరుగా ఉండవచ్చు, కానీ మూడోది వాటిలో ఒకదానితో తప్పక కలుస్తుంది.</translation>
    </message>
    <message>
        <source>In a race you overtake the runner in second place. Which place are you in now?</source>
        <translation>పరుగు పోటీలో మీరు రెండో స్థానంలో ఉన్నవారిని దాటారు. ఇప్పుడు మీది ఏ స్థానం?</translation>
    </message>
    <message>
        <source>Second. The leader is still ahead of you.</source>
        <translation>రెండోది. మొదటివారు ఇంకా మీ ముందే ఉన్నారు.</translation>
    </message>
    <message>
        <source>A square board has 5 rows of 5 squares. How many squares touch its outer edge?</source>
        <translation>ఒక చతురస్ర పటంలో 5 వరుసలు, వరుసకు 5 గడులు ఉన్నాయి. ఎన్ని గడులు దాని బయటి అంచును తాకుతాయి?</translation>
    </message>
    <message>
        <source>16, because the middle has 3 × 3 = 9 squares and 25 − 9 = 16.</source>
        <translation>16, ఎందుకంటే మధ్యలో 3 × 3 = 9 గడులు ఉంటాయి, 25 − 9 = 16.</translation>
    </message>
    <message>
        <source>A fair shell has landed mouth up five times running. What is the chance of mouth up next time?</source>
        <translation>ఒక నిష్పాక్షిక గవ్వ వరుసగా ఐదుసార్లు వెల్లకిల పడింది. తర్వాతిసారి వెల్లకిల పడే అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>One half. A shell has no memory.</source>
        <translation>సగం. గవ్వకు జ్ఞాపకశక్తి ఉండదు.</translation>
    </message>
    <message>
        <source>Four shells lie in a row. In how many patterns are exactly two of them mouth up?</source>
        <translation>నాలుగు గవ్వలు వరుసగా ఉన్నాయి. ఎన్ని అమరికల్లో సరిగ్గా రెండు వెల్లకిల ఉంటాయి?</translation>
    </message>
    <message>
        <source>6. With U for up and D for down: UUDD, UDUD, UDDU, DUUD, DUDU and DDUU.</source>
        <translation>6. వెల్లకిలకు ‘వె’, బోర్లాకు ‘బో’ అనుకుంటే: వెవెబోబో, వెబోవెబో, వెబోబోవె, బోవెవెబో, బోవెబోవె, బోబోవెవె.</translation>
    </message>
    <message>
        <source>A row of a number triangle is 1, 4, 6, 4, 1. The next row starts and ends with 1, and each other number adds the two above it. What is that row?</source>
        <translation>ఒక సంఖ్యల త్రిభుజంలో ఒక వరుస 1, 4, 6, 4, 1. తర్వాతి వరుస 1తో మొదలై 1తో ముగుస్తుంది. మిగతా ప్రతి సంఖ్యా దాని పైనున్న రెండిటి మొత్తం. ఆ వరుస ఏది?</translation>
    </message>
    <message>
        <source>1, 5, 10, 10, 5, 1.</source>
        <translation>1, 5, 10, 10, 5, 1.</translation>
    </message>
    <message>
        <source>Add up all the whole numbers from 1 to 10. Can you find a quick way?</source>
        <translation>1 నుంచి 10 వరకు పూర్ణాంకాలన్నిటినీ కూడండి. త్వరగా చేసే పద్ధతి కనుక్కోగలరా?</translation>
    </message>
    <message>
        <source>55. Pair 1 with 10, 2 with 9 and so on: 5 × 11 = 55.</source>
        <translation>55. 1ని 10తో, 2ను 9తో, ఇలా జతచేయండి: 5 × 11 = 55.</translation>
    </message>
    <message>
        <source>Stand up and balance on one foot while the class counts to ten. If you stay seated, balance a rubber on the back of your hand.</source>
        <translation>లేచి, తరగతి పది లెక్కపెట్టే వరకు ఒంటికాలిపై నిలబడండి. కూర్చునే ఉంటే, చేతి వెనుక భాగంపై రబ్బరును పడకుండా నిలపండి.</translation>
    </message>
    <message>
        <source>Done if the foot stays up, or the rubber stays on, until ten.</source>
        <translation>పది వరకు కాలు పైనే ఉంటే, లేదా రబ్బరు పడకపోతే, అయినట్లే.</translation>
    </message>
    <message>
        <source>Your whole team claps five times, exactly together, with nobody counting aloud.</source>
        <translation>ఎవరూ పైకి లెక్కపెట్టకుండా, మీ జట్టంతా సరిగ్గా ఒకేసారి ఐదుసార్లు చప్పట్లు కొట్టాలి.</translation>
    </message>
    <message>
        <source>Done if the class hears five claps and no strays.</source>
        <translation>విడి చప్పుళ్లు లేకుండా తరగతికి ఐదు చప్పట్లే వినిపిస్తే అయినట్లే.</translation>
    </message>
    <message>
        <source>Pat your head with one hand and draw circles in the air with the other, while the class counts to ten.</source>
        <translation>తరగతి పది లెక్కపెట్టే వరకు, ఒక చేత్తో తలపై తట్టుకుంటూ మరో చేత్తో గాలిలో వృత్తాలు గీయండి.</translation>
    </message>
    <message>
        <source>Done if both hands keep going until ten.</source>
        <translation>పది వరకు రెండు చేతులూ ఆగకపోతే అయినట్లే.</translation>
    </message>
    <message>
        <source>Without speaking, act out an animal from where you are until your team names it.</source>
        <translation>ఉన్నచోటే, మాట్లాడకుండా ఒక జంతువులా నటించండి. అది ఏ జంతువో మీ జట్టు చెప్పే వరకు ఆపకండి.</translation>
    </message>
    <message>
        <source>Done if the team names the animal in time.</source>
        <translation>జట్టు సమయంలోపు జంతువు పేరు చెబితే అయినట్లే.</translation>
    </message>
    <message>
        <source>Draw a square in the air with one hand and a circle with the other, at the same time.</source>
        <translation>ఒకేసారి ఒక చేత్తో గాలిలో చతురస్రం, మరో చేత్తో వృత్తం గీయండి.</translation>
    </message>
    <message>
        <source>Done if the teacher can tell which is which.</source>
        <translation>ఏది ఏదో టీచర్ చెప్పగలిగితే అయినట్లే.</translation>
    </message>
    <message>
        <source>Three of your team put up fingers at the same moment, without talking. Try to show exactly ten fingers in all. You have three tries.</source>
        <translation>మీ జట్టులో ముగ్గురు మాట్లాడుకోకుండా ఒకేసారి వేళ్లు చూపాలి. మొత్తం సరిగ్గా పది వేళ్లు వచ్చేలా ప్రయత్నించండి. మూడుసార్లు ప్రయత్నించవచ్చు.</translation>
    </message>
    <message>
        <source>Done if one try shows ten fingers, with some from each player.</source>
        <translation>ఒక ప్రయత్నంలో ప్రతి ఒక్కరూ కొన్ని వేళ్లు చూపి, మొత్తం పది వస్తే అయినట్లే.</translation>
    </message>
    <message>
        <source>Write your first name on paper with the hand that you do not usually write with.</source>
        <translation>మీరు మామూలుగా రాయని చేత్తో కాగితంపై మీ పేరు రాయండి.</translation>
    </message>
    <message>
        <source>Done if another team can read it.</source>
        <translation>మరో జట్టు దాన్ని చదవగలిగితే అయినట్లే.</translation>
    </message>
    <message>
        <source>Make a wave: each player in your team lifts both hands in turn, from one end to the other and back.</source>
        <translation>ఒక అల చేయండి: మీ జట్టులో ఒకరి తర్వాత ఒకరు రెండు చేతులూ ఎత్తాలి. అల ఈ చివరి నుంచి ఆ చివరికి వెళ్లి తిరిగి రావాలి.</translation>
    </message>
    <message>
        <source>Done if the wave goes there and back without a break.</source>
        <translation>అల ఆగకుండా వెళ్లి తిరిగి వస్తే అయినట్లే.</translation>
    </message>
    <message>
        <source>Your whole team keeps as still and silent as statues while the class counts to fifteen.</source>
        <translation>తరగతి పదిహేను లెక్కపెట్టే వరకు మీ జట్టంతా విగ్రహాల్లా కదలకుండా, నిశ్శబ్దంగా ఉండాలి.</translation>
    </message>
    <message>
        <source>Done if nobody moves or laughs. Blinking is allowed.</source>
        <translation>ఎవరూ కదలకపోతే, నవ్వకపోతే అయినట్లే. రెప్ప వేయవచ్చు.</translation>
    </message>
    <message>
        <source>Tap a rhythm of six beats on your desk. Your whole team must then tap it back.</source>
        <translation>మీ బల్లపై ఆరు దెబ్బల దరువు వేయండి. తర్వాత మీ జట్టంతా అదే దరువు వేయాలి.</translation>
    </message>
    <message>
        <source>Done if the team copies the rhythm.</source>
        <translation>జట్టు అదే దరువు వేస్తే అయినట్లే.</translation>
    </message>
    <message>
        <source>Lay three pencils on your desk to make a triangle. Add two more to make two triangles.</source>
        <translation>మీ బల్లపై మూడు పెన్సిళ్లతో త్రిభుజం చేయండి. మరో రెండు చేర్చి రెండు త్రిభుజాలు చేయండి.</translation>
    </message>
    <message>
        <source>Done if the two triangles share one pencil as a side.</source>
        <translation>రెండు త్రిభుజాలకూ ఒక పెన్సిల్ ఉమ్మడి భుజంగా ఉంటే అయినట్లే.</translation>
    </message>
    <message>
        <source>Fold a scrap of paper so that its creases make eight equal parts.</source>
        <translation>మడత గీతలతో ఎనిమిది సమాన భాగాలు వచ్చేలా ఒక కాగితం ముక్కను మడవండి.</translation>
    </message>
    <message>
        <source>Done if the parts are equal. Folding it in half three times will do it.</source>
        <translation>భాగాలు సమానంగా ఉంటే అయినట్లే. మూడుసార్లు సగానికి మడిస్తే సరిపోతుంది.</translation>
    </message>
    <message>
        <source>Sit with your eyes shut and draw a five-pointed star without lifting your pencil.</source>
        <translation>కళ్లు మూసుకుని కూర్చుని, పెన్సిల్ ఎత్తకుండా ఐదు కొనల నక్షత్రం గీయండి.</translation>
    </message>
    <message>
        <source>Done if the star has five points.</source>
        <translation>నక్షత్రానికి ఐదు కొనలు ఉంటే అయినట్లే.</translation>
    </message>
    <message>
        <source>What is 7 times 8?</source>
        <translation>7ను 8తో గుణిస్తే ఎంత?</translation>
    </message>
    <message>
        <source>56, because 7 × 8 = 56.</source>
        <translation>56, ఎందుకంటే 7 × 8 = 56.</translation>
    </message>
    <message>
        <source>What is one quarter of 64?</source>
        <translation>64లో నాలుగో భాగం ఎంత?</translation>
    </message>
    <message>
        <source>16, because 64 ÷ 4 = 16.</source>
        <translation>16, ఎందుకంటే 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is 15% of 200?</source>
        <translation>200లో 15% ఎంత?</translation>
    </message>
    <message>
        <source>30, because 200 ÷ 100 × 15 = 30.</source>
        <translation>30, ఎందుకంటే 200 ÷ 100 × 15 = 30.</translation>
    </message>
    <message>
        <source>Write 20/64 in its lowest terms.</source>
        <translation>20/64ను కనిష్ఠ రూపంలో రాయండి.</translation>
    </message>
    <message>
        <source>5/16, because 20 ÷ 4 = 5 and 64 ÷ 4 = 16.</source>
        <translation>5/16, ఎందుకంటే 20 ÷ 4 = 5, అలాగే 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is the chance of rolling an even number with one ordinary die?</source>
        <translation>ఒక మామూలు పాచికను దొర్లిస్తే సరి సంఖ్య పడే అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>One half. Three of the six faces are even.</source>
        <translation>సగం. ఆరు ముఖాల్లో మూడు సరి సంఖ్యలు.</translation>
    </message>
    <message>
        <source>The chance that a coin is cut is 1 in 4. What is the chance that it is not cut?</source>
        <translation>ఒక పావు చనిపోయే అవకాశం 4లో 1. అది చనిపోకుండా ఉండే అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>3 in 4.</source>
        <translation>4లో 3.</translation>
    </message>
    <message>
        <source>Twenty pairs of children each throw the shells 30 times. How many throws is that?</source>
        <translation>ఇరవై జంటల పిల్లల్లో ఒక్కో జంట 30 సార్లు గవ్వలు వేసింది. మొత్తం ఎన్ని పందేలు?</translation>
    </message>
    <message>
        <source>600, because 20 × 30 = 600.</source>
        <translation>600, ఎందుకంటే 20 × 30 = 600.</translation>
    </message>
    <message>
        <source>What is the mean of the throws 2, 3, 3 and 12?</source>
        <translation>2, 3, 3, 12 అనే పందేల సగటు ఎంత?</translation>
    </message>
    <message>
        <source>5, because 2 + 3 + 3 + 12 = 20 and 20 ÷ 4 = 5.</source>
        <translation>5, ఎందుకంటే 2 + 3 + 3 + 12 = 20, అలాగే 20 ÷ 4 = 5.</translation>
    </message>
    <message>
        <source>Name all the prime numbers between 10 and 20.</source>
        <translation>10, 20 మధ్య ఉన్న ప్రధాన సంఖ్యలన్నీ చెప్పండి.</translation>
    </message>
    <message>
        <source>11, 13, 17 and 19.</source>
        <translation>11, 13, 17, 19.</translation>
    </message>
    <message>
        <source>How many degrees are there in three right angles?</source>
        <translation>మూడు లంబకోణాల్లో ఎన్ని డిగ్రీలు ఉంటాయి?</translation>
    </message>
    <message>
        <source>270, because 3 × 90 = 270.</source>
        <translation>270, ఎందుకంటే 3 × 90 = 270.</translation>
    </message>
    <message>
        <source>Which is bigger: 3/8 or 1/3?</source>
        <translation>ఏది పెద్దది: 3/8 లేదా 1/3?</translation>
    </message>
    <message>
        <source>3/8. It is 9/24, and 1/3 is only 8/24.</source>
        <translation>3/8. అది 9/24కు సమానం, 1/3 కేవలం 8/24.</translation>
    </message>
    <message>
        <source>In Vimanam, how many squares do you move when no shell lands mouth up?</source>
        <translation>విమానం ఆటలో ఒక్క గవ్వా వెల్లకిల పడకపోతే ఎన్ని గడులు జరుపుతారు?</translation>
    </message>
    <message>
        <source>12.</source>
        <translation>12.</translation>
    </message>
    <message>
        <source>In Vimanam, which two throws can bring a coin onto the board?</source>
        <translation>విమానం ఆటలో ఏ రెండు పందేలతో పావును పటంపైకి దించవచ్చు?</translation>
    </message>
    <message>
        <source>1 and 5.</source>
        <translation>1 మరియు 5.</translation>
    </message>
    <message>
        <source>With six fair shells, which number of mouths up is the most likely?</source>
        <translation>ఆరు నిష్పాక్షిక గవ్వలు వేస్తే, ఎన్ని వెల్లకిల పడే అవకాశం అన్నిటికంటే ఎక్కువ?</translation>
    </message>
    <message>
        <source>3. It comes up in 20 of the 64 patterns.</source>
        <translation>3. ఇది 64 అమరికల్లో 20 అమరికల్లో వస్తుంది.</translation>
    </message>
    <message>
        <source>How many edges does a cube have?</source>
        <translation>సమఘనానికి ఎన్ని అంచులు ఉంటాయి?</translation>
    </message>
    <message>
        <source>12: four round the top, four round the bottom and four between them.</source>
        <translation>12: పైన నాలుగు, కింద నాలుగు, వాటి మధ్య నాలుగు.</translation>
    </message>
    <message>
        <source>Blue is coming towards Gold&apos;s coins on steps 11 and 13. Which is more likely to be cut by the next throw?</source>
        <translation>11, 13 అడుగుల్లో ఉన్న బంగారు పావుల వైపు నీలం వస్తోంది. తర్వాతి పందెంతో చనిపోయే అవకాశం దేనికి ఎక్కువ?</translation>
    </message>
    <message>
        <source>The further one, on step 11! It is cut by a 3, which comes 20 times in 64. The nearer coin, on step 13, is cut by a 1, which comes only 6 times in 64.</source>
        <translation>దూరంగా, అడుగు 11లో ఉన్నదానికే! అది 3 పడితే చనిపోతుంది, ఆ పందెం 64లో 20 సార్లు పడుతుంది. దగ్గరగా, అడుగు 13లో ఉన్న పావు 1 పడితే చనిపోతుంది, అది 64లో 6 సార్లే పడుతుంది.</translation>
    </message>
    <message>
        <source>Two of Blue&apos;s coins are coming towards Gold&apos;s coin on step 13. What is the chance that the next throw cuts it?</source>
        <translation>అడుగు 13లోని బంగారు పావు వైపు రెండు నీలం పావులు వస్తున్నాయి. తర్వాతి పందెంతో అది చనిపోయే అవకాశం ఎంత?</translation>
    </message>
    <message>
        <source>Work in pairs. One throws all the shells, and the other tallies how many land mouth up. Your sheet says how many throws to make.</source>
        <translation>జంటలుగా పని చేయండి. ఒకరు అన్ని గవ్వలూ వేయాలి, ఎన్ని వెల్లకిల పడ్డాయో మరొకరు గణన చిహ్నంతో గుర్తించాలి. ఎన్ని పందేలు వేయాలో మీ పత్రంలో ఉంది.</translation>
    </message>
</context>
<context>
    <name>MainWindowForm</name>
    <message>
        <source>Vimanam</source>
        <translation>విమానం</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ఆట (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>ఎత్తు (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>వీక్షణ (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>తరగతి గది (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>సహాయం (&amp;H)</translation>
    </message>
</context>
<context>
    <name>MessageDialogForm</name>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>సరే</translation>
    </message>
</context>
<context>
    <name>NameWords</name>
    <message numerus="yes">
        <source>That is too long. A name can have up to %n letter(s).</source>
        <translation>
            <numerusform>ఇది మరీ పొడవు. పేరులో %n అక్షరం వరకే ఉండవచ్చు.</numerusform>
            <numerusform>ఇది మరీ పొడవు. పేరులో %n అక్షరాల వరకే ఉండవచ్చు.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>front</source>
        <translation>ముందున్న</translation>
    </message>
    <message>
        <source>second</source>
        <translation>రెండో</translation>
    </message>
    <message>
        <source>third</source>
        <translation>మూడో</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>నాలుగో</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>ఐదో</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>ఆరో</translation>
    </message>
    <message>
        <source>seventh</source>
        <translation>ఏడో</translation>
    </message>
    <message>
        <source>eighth</source>
        <translation>ఎనిమిదో</translation>
    </message>
    <message>
        <source>ninth</source>
        <translation>తొమ్మిదో</translation>
    </message>
    <message>
        <source>tenth</source>
        <translation>పదో</translation>
    </message>
    <message>
        <source>eleventh</source>
        <translation>పదకొండో</translation>
    </message>
    <message>
        <source>twelfth</source>
        <translation>పన్నెండో</translation>
    </message>
    <message>
        <source>back</source>
        <translation>వెనకున్న</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>From one square to another, as in &quot;C5 to E4&quot;.</extracomment>
        <translation>%1 నుంచి %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1 వేసిన పందెం: %2.</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>ఆట ఇక్కడితో ముగిసింది.</translation>
    </message>
    <message>
        <source>Loses the move.</source>
        <translation>ఎత్తు పోయింది.</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>పాస్.</translation>
    </message>
    <message>
        <source>The gate of %1 shuts.</source>
        <translation>%1 ద్వారం మూసుకుంది.</translation>
    </message>
    <message>
        <source>Truce!</source>
        <translation>సంధి!</translation>
    </message>
    <message>
        <source>The gate opens.</source>
        <translation>ద్వారం తెరుచుకుంది.</translation>
    </message>
    <message>
        <source>Throws again.</source>
        <translation>మళ్లీ పందెం.</translation>
    </message>
    <message>
        <source>%1 failed the challenge and lost the move.</source>
        <translation>%1 సవాలు పూర్తిచేయలేక ఎత్తును కోల్పోయారు.</translation>
    </message>
    <message>
        <source>%1 chose to pass.</source>
        <translation>%1 కావాలనే పాస్ చెప్పారు.</translation>
    </message>
    <message>
        <source>%1 could not use the %2.</source>
        <translation>పందెం %2ను %1 వాడలేకపోయారు.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>విజేత: %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 గెలుపును పంచుకున్నారు!</translation>
    </message>
    <message>
        <source>%1 has won the match, by %2 games to %3!</source>
        <translation>%1 మ్యాచ్‌ను %2–%3 ఆటల తేడాతో గెలిచారు!</translation>
    </message>
    <message>
        <source>The match is level, at %2 each.</source>
        <translation>మ్యాచ్ సమంగా ఉంది, చెరో %2.</translation>
    </message>
    <message>
        <source>%1 leads the match, %2 to %3.</source>
        <translation>మ్యాచ్‌లో %1 %2–%3 ఆధిక్యంలో ఉన్నారు.</translation>
    </message>
    <message>
        <source>The first to win %1 games takes it.</source>
        <translation>ముందుగా %1 ఆటలు గెలిచినవారిదే మ్యాచ్.</translation>
    </message>
    <message numerus="yes">
        <source>This game is waiting, after %n throw(s).</source>
        <translation>
            <numerusform>ఈ ఆట %n పందెం తర్వాత ఆగి ఉంది.</numerusform>
            <numerusform>ఈ ఆట %n పందేల తర్వాత ఆగి ఉంది.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGameDialogForm</name>
    <message>
        <source>New game</source>
        <translation>కొత్త ఆట</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ఆటగాళ్లు</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>ఎంతమంది?</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>ముందు ఎవరు?</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ముందంజ</translation>
    </message>
    <message>
        <source>Someone has a head start.</source>
        <translation>ఒకరు ముందంజతో మొదలుపెడతారు.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>సొంత నియమాలు</translation>
    </message>
    <message>
        <source>These differ from the usual rules.</source>
        <translation>ఇవి మామూలు నియమాలకు భిన్నం.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ఆట మొదలుపెట్టు</translation>
    </message>
</context>
<context>
    <name>OtherClassesDialogForm</name>
    <message>
        <source>Other classes</source>
        <translation>ఇతర తరగతులు</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Add them to ours</source>
        <translation>మనవాటికి కలుపు</translation>
    </message>
    <message>
        <source>Show them beside ours</source>
        <translation>మనవాటి పక్కన చూపు</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>సుమారు %n నిమిషం</numerusform>
            <numerusform>సుమారు %n నిమిషాలు</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Start</source>
        <extracomment>On a board, with a side&apos;s number after it.</extracomment>
        <translation>మొదలు</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ద్వారం</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>The place on a board where pieces end their race.</extracomment>
        <translation>గమ్యం</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ఇల్లు</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n సెకను</numerusform>
            <numerusform>%n సెకన్లు</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the big square with chalk or tape. Its corners are right when both diagonals are equal. Then add the lines inside, cross the flower squares, and write each square’s name in it.</source>
        <translation>సుద్దతో గానీ టేపుతో గానీ పెద్ద చతురస్రం గీయండి. రెండు కర్ణాలూ సమానంగా ఉంటే మూలలు సరిగ్గా ఉన్నట్లు. తర్వాత లోపలి గీతలు గీసి, పువ్వు గడుల్లో ఇంటూ గుర్తు వేసి, ప్రతి గడిలో దాని పేరు రాయండి.</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>ఒక గడి</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>ఒక్కో భుజం</translation>
    </message>
    <message>
        <source>Each diagonal</source>
        <translation>ఒక్కో కర్ణం</translation>
    </message>
    <message>
        <source>Tape for the lines</source>
        <translation>గీతలకు టేపు</translation>
    </message>
    <message>
        <source>%1 m</source>
        <extracomment>Metres.</extracomment>
        <translation>%1 మీ.</translation>
    </message>
    <message>
        <source>You need four shells, and four walkers from each team. Row 1 is the side nearest the screen. A walker who reaches the middle sits down outside the board.</source>
        <translation>నాలుగు గవ్వలు, ఒక్కో జట్టు నుంచి నడిచేవారు నలుగురు కావాలి. తెరకు దగ్గరగా ఉన్నది వరుస 1. మధ్య గడికి చేరినవారు పటం బయట కూర్చుంటారు.</translation>
    </message>
    <message>
        <source>Human Amdavad: the floor plan</source>
        <translation>మనుషుల అమ్దావాద్: నేల నమూనా</translation>
    </message>
    <message>
        <source>Answers to the cards</source>
        <translation>కార్డుల జవాబులు</translation>
    </message>
    <message>
        <source>Minutes and step</source>
        <translation>నిమిషాలు, దశ</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>ఏం చేయాలి</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>జవాబులు</translation>
    </message>
    <message>
        <source>The teacher’s plan: %1</source>
        <translation>టీచర్ ప్రణాళిక: %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>జవాబు:</translation>
    </message>
    <message>
        <source>No position is ticked.</source>
        <translation>ఏ స్థితినీ టిక్ చేయలేదు.</translation>
    </message>
    <message>
        <source>The arrows show the way of side 1. Each other side goes round the same way, from its own start.</source>
        <translation>బాణాలు పక్షం 1 దారిని చూపుతాయి. మిగతా ప్రతి పక్షం తన మొదటి గడి నుంచి ఇలాగే తిరుగుతుంది.</translation>
    </message>
</context>
<context>
    <name>PaperRulesDialogForm</name>
    <message>
        <source>House rules to print</source>
        <translation>ముద్రించాల్సిన సొంత నియమాలు</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ఆటగాళ్లు</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>ఈ నియమాలు వాడు</translation>
    </message>
</context>
<context>
    <name>PastGamesDialogForm</name>
    <message>
        <source>Past games</source>
        <translation>పాత ఆటలు</translation>
    </message>
    <message>
        <source>There are no games yet. Every game that you play is kept here by itself.</source>
        <translation>ఇంకా ఆటలు లేవు. మీరు ఆడే ప్రతి ఆటా దానంతట అదే ఇక్కడ భద్రమవుతుంది.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>తొలగించు…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>తెరువు</translation>
    </message>
</context>
<context>
    <name>PlayersDialogForm</name>
    <message>
        <source>Players</source>
        <translation>ఆటగాళ్లు</translation>
    </message>
    <message>
        <source>You can change who plays each side. The game goes on from where it is.</source>
        <translation>ఏ పక్షాన ఎవరు ఆడాలో మార్చవచ్చు. ఆట ఉన్నచోటి నుంచే కొనసాగుతుంది.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ఆట కొనసాగించు</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1 చదవడం కుదరలేదు. %2</translation>
    </message>
    <message numerus="yes">
        <source>The list is full, with %n position(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>మీ సొంత %n స్థితితో జాబితా నిండిపోయింది. ముందు ఒకటి తొలగించండి.</numerusform>
            <numerusform>మీ సొంత %n స్థితులతో జాబితా నిండిపోయింది. ముందు ఒకటి తొలగించండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>ఏ పావుకూ ముప్పు లేదు.</translation>
    </message>
</context>
<context>
    <name>PositionsPageForm</name>
    <message>
        <source>The board</source>
        <translation>పటం</translation>
    </message>
    <message>
        <source>The prepared positions</source>
        <translation>సిద్ధం చేసిన స్థితులు</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>మునుపటిది</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>తర్వాత</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>మరిన్ని…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>వెనక్కి</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>ఇక్కడి నుంచి ఆడు</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>This is not a file of puzzles. One begins with &quot;%1 %2&quot;.</source>
        <translation>ఇది పజిళ్ల ఫైల్ కాదు. అలాంటి ఫైల్ &quot;%1 %2&quot;తో మొదలవుతుంది.</translation>
    </message>
    <message>
        <source>These puzzles are in version %1 of the format. This Vimanam reads up to version %2.</source>
        <translation>ఈ పజిళ్లు ఫార్మాట్ వెర్షన్ %1లో ఉన్నాయి. ఈ విమానం వెర్షన్ %2 వరకే చదవగలదు.</translation>
    </message>
    <message>
        <source>A puzzle needs a theme, an answer and a position.</source>
        <translation>పజిల్‌కు ఒక అంశం, జవాబు, స్థితి ఉండాలి.</translation>
    </message>
    <message>
        <source>Write the rules, then a |, then the position and the throw.</source>
        <translation>ముందు నియమాలు, తర్వాత |, ఆపై స్థితి, పందెం రాయండి.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam practice. One begins with &quot;%1 %2&quot;.</source>
        <translation>ఇది విమానం సాధన ఫైల్ కాదు. అలాంటి ఫైల్ &quot;%1 %2&quot;తో మొదలవుతుంది.</translation>
    </message>
    <message>
        <source>This practice was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ఈ సాధనను ఇంతకంటే కొత్త విమానం, ఫార్మాట్ వెర్షన్ %1లో భద్రపరిచింది. ఈ విమానం వెర్షన్ %2 వరకే చదవగలదు.</translation>
    </message>
    <message>
        <source>Write solved or missed, then a colon and the position.</source>
        <translation>solved లేదా missed అని రాసి, తర్వాత కోలన్, స్థితి రాయండి.</translation>
    </message>
</context>
<context>
    <name>PractisePageForm</name>
    <message>
        <source>The board</source>
        <translation>పటం</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>బయటికి</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>ఏం సాధన చేయాలి</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>పందెం</translation>
    </message>
</context>
<context>
    <name>PreferencesDialogForm</name>
    <message>
        <source>Preferences</source>
        <translation>అభీష్టాలు</translation>
    </message>
    <message>
        <source>Each change works at once.</source>
        <translation>ప్రతి మార్పూ వెంటనే పనిచేస్తుంది.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
</context>
<context>
    <name>PrintDialogForm</name>
    <message>
        <source>On paper</source>
        <translation>కాగితంపై</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>ముద్రించు</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ఆట</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>సొంత నియమాలు…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>జంటలు</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>గవ్వలు</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>పందేలు</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>పేరు</translation>
    </message>
    <message>
        <source>Your class or family</source>
        <translation>మీ తరగతి లేదా కుటుంబం</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>కాగితం</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>సిరా</translation>
    </message>
    <message>
        <source>In English too</source>
        <translation>ఇంగ్లీషులో కూడా</translation>
    </message>
    <message>
        <source>The positions to print</source>
        <translation>ముద్రించాల్సిన స్థితులు</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>ముద్రించు…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF భద్రపరచు…</translation>
    </message>
    <message>
        <source>A preview of the page</source>
        <translation>పేజీ మునుజూపు</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>మునుపటిది</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>తర్వాత</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>In your one game without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>సహాయం లేకుండా ఆడిన ఒక్క ఆటలో మీరు ‘%1’ స్థాయిలో ఆడారు, ఒక్కో ఎంపికకు %2 పాయింట్లు కోల్పోయారు.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %n games without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>
            <numerusform>సహాయం లేకుండా ఆడిన గత %n ఆటలో మీరు ‘%1’ స్థాయిలో ఆడారు, ఒక్కో ఎంపికకు %2 పాయింట్లు కోల్పోయారు.</numerusform>
            <numerusform>సహాయం లేకుండా ఆడిన గత %n ఆటల్లో మీరు ‘%1’ స్థాయిలో ఆడారు, ఒక్కో ఎంపికకు %2 పాయింట్లు కోల్పోయారు.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that, you played like %1, and gave up %2.</source>
        <translation>అంతకుముందు మీరు ‘%1’ స్థాయిలో ఆడారు, %2 కోల్పోయారు.</translation>
    </message>
    <message>
        <source>Keep playing %1 for now.</source>
        <translation>ప్రస్తుతానికి ‘%1’ స్థాయితోనే ఆడుతూ ఉండండి.</translation>
    </message>
    <message>
        <source>You choose better moves than %1 does. Are you ready for %2?</source>
        <translation>మీరు ‘%1’ స్థాయి కంటే మంచి ఎత్తులు వేస్తున్నారు. ‘%2’ స్థాయికి సిద్ధమేనా?</translation>
    </message>
    <message>
        <source>You keep beating %1. Are you ready to move up to %2?</source>
        <translation>మీరు ‘%1’ స్థాయిని ఓడిస్తూనే ఉన్నారు. ‘%2’ స్థాయికి వెళ్లడానికి సిద్ధమేనా?</translation>
    </message>
    <message>
        <source>%1 keeps winning. You may enjoy a game against %2 more.</source>
        <translation>‘%1’ స్థాయి గెలుస్తూనే ఉంది. ‘%2’ స్థాయితో ఆట మీకు ఇంకా సరదాగా ఉండవచ్చు.</translation>
    </message>
</context>
<context>
    <name>Prompter</name>
    <message>
        <source>Throw</source>
        <translation>వేయి</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 ఆలోచిస్తున్నారు…</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1 వేసిన పాచిక: %2.</translation>
    </message>
    <message>
        <source>So %1 starts.</source>
        <translation>కాబట్టి %1 మొదలుపెడతారు.</translation>
    </message>
    <message>
        <source>Press Throw, or the space bar.</source>
        <translation>‘వేయి’ లేదా స్పేస్ బార్ నొక్కండి.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>గడులు: %1</translation>
    </message>
    <message>
        <source>There is only one move. Pick it, or press the space bar.</source>
        <translation>ఒకే ఎత్తు ఉంది. దాన్ని ఎంచుకోండి, లేదా స్పేస్ బార్ నొక్కండి.</translation>
    </message>
    <message>
        <source>%1 is moving…</source>
        <translation>%1 జరుపుతున్నారు…</translation>
    </message>
    <message>
        <source>%1 is throwing…</source>
        <translation>%1 వేస్తున్నారు…</translation>
    </message>
    <message>
        <source>%1, there was a better move.</source>
        <translation>%1, ఇంతకంటే మంచి ఎత్తు ఉంది.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>సమయం పూర్తి!</translation>
    </message>
    <message>
        <source>Every team has had the same number of turns.</source>
        <translation>అన్ని జట్లకూ సమానంగా వంతులు వచ్చాయి.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>ఆట తాత్కాలికంగా ఆగింది.</translation>
    </message>
    <message>
        <source>It is %1’s turn. Press Go on when you are ready.</source>
        <translation>ఇప్పుడు %1 వంతు. సిద్ధమయ్యాక ‘కొనసాగించు’ నొక్కండి.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>కొనసాగించు</translation>
    </message>
    <message>
        <source>It is %1’s turn.</source>
        <translation>ఇప్పుడు %1 వంతు.</translation>
    </message>
    <message>
        <source>You are looking at the start.</source>
        <translation>మీరు ఆట మొదలును చూస్తున్నారు.</translation>
    </message>
    <message>
        <source>Step forward to see what happened.</source>
        <translation>ఏం జరిగిందో చూడటానికి ముందుకు వెళ్లండి.</translation>
    </message>
    <message>
        <source>You are looking at throw %1 of %2.</source>
        <translation>మీరు %2 పందేలలో %1వ పందెం చూస్తున్నారు.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>వెనక్కి వెళ్లు</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>వెనక్కి</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>ముందుకు వెళ్లు</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>ముందుకు</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>ఇక్కడ ఆడు</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>చివరికి</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ఓటమి ఒప్పుకున్నారు.</translation>
    </message>
    <message>
        <source>Play again, or pick a line above to look back.</source>
        <translation>మళ్లీ ఆడండి, లేదా జరిగింది చూడటానికి పైన ఒక పంక్తిని ఎంచుకోండి.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>ఫైల్</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>ఫోల్డర్</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>డ్రైవ్</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>తెలియదు</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Step up</source>
        <translation>పెంచు</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>తగ్గించు</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>అన్నీ ఎంచుకో</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>వెనక్కి</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>ముందుకు</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>తెరువు</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>తెరువు</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>భద్రపరచు</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>ఇలా భద్రపరచు</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>ఎంచుకో</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>ఫైల్ పేరు:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>ఫైళ్ల రకం:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>ఇందులో చూడు:</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>పై ఫోల్డర్</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>కొత్త ఫోల్డర్ సృష్టించు</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>కొత్త ఫోల్డర్</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>కొత్త ఫోల్డర్</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>జాబితా వీక్షణ</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>వివరాల వీక్షణ</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>దాచిన ఫైళ్లు చూపు</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>చూపు: </translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>పేరు మార్చు</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>తొలగించు</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>తొలగించు</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>తీసేయి</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>&apos;%1&apos;ను నిజంగా తొలగించాలా?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos;ను మార్చకుండా రక్షణ ఉంది.
అయినా తొలగించాలా?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>ఫోల్డర్‌ను తొలగించడం కుదరలేదు.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 ఇప్పటికే ఉంది.
దాన్ని భర్తీ చేయాలా?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
ఫైల్ కనబడలేదు.
ఫైల్ పేరు సరిగ్గా ఇచ్చారో లేదో చూడండి.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
ఫోల్డర్ కనబడలేదు.
ఫోల్డర్ పేరు సరిగ్గా ఇచ్చారో లేదో చూడండి.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>పేరు</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>పరిమాణం</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>రకం</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>మార్చిన తేదీ</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>కంప్యూటర్</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>నా కంప్యూటర్</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>వెనక్కి తీయి</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>మళ్లీ చేయి</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>కత్తిరించు</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>కాపీ చేయి</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>అతికించు</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>తొలగించు</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>అన్నీ ఎంచుకో</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>సరే</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>అవును</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>కాదు</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>తెరువు</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>భద్రపరచు</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>ముద్రించు</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>ముద్రించు</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>ఎంపికలు &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>ఎంపికలు &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>ఫైల్‌కు ముద్రించు (PDF)</translation>
    </message>
    <message>
        <source>Write PDF file</source>
        <translation>PDF ఫైల్ రాయి</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>స్థానిక ఫైల్</translation>
    </message>
    <message>
        <source>All Pages</source>
        <translation>అన్ని పేజీలు</translation>
    </message>
    <message>
        <source>Odd Pages</source>
        <translation>బేసి పేజీలు</translation>
    </message>
    <message>
        <source>Even Pages</source>
        <translation>సరి పేజీలు</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Copies</source>
        <translation>ప్రతులు</translation>
    </message>
    <message>
        <source>Copies:</source>
        <translation>ప్రతులు:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>ఎంపికలు</translation>
    </message>
    <message>
        <source>Print range</source>
        <translation>ముద్రణ పరిధి</translation>
    </message>
    <message>
        <source>Print all</source>
        <translation>అన్నీ ముద్రించు</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>పేజీలు</translation>
    </message>
    <message>
        <source>Pages from</source>
        <translation>పేజీలు</translation>
    </message>
    <message>
        <source>to</source>
        <translation>నుంచి</translation>
    </message>
    <message>
        <source>Page Set:</source>
        <translation>పేజీల సమితి:</translation>
    </message>
    <message>
        <source>Output Settings</source>
        <translation>అవుట్‌పుట్ సెట్టింగులు</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>క్రమంలో పేర్చు</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>చివరి నుంచి</translation>
    </message>
    <message>
        <source>Color Mode</source>
        <translation>రంగు విధానం</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>రంగు</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>నలుపు-తెలుపు</translation>
    </message>
    <message>
        <source>Double Sided Printing</source>
        <translation>రెండు వైపులా ముద్రణ</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>వద్దు</translation>
    </message>
    <message>
        <source>Long side binding</source>
        <translation>పొడవు అంచు బైండింగ్</translation>
    </message>
    <message>
        <source>Short side binding</source>
        <translation>పొట్టి అంచు బైండింగ్</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>ప్రింటర్</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>పేరు:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>లక్షణాలు</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>చోటు:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>రకం:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>అవుట్‌పుట్ ఫైల్:</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>ఇక్కడికి జరుపు</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>పై అంచు</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>కింది అంచు</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>ఒక పేజీ పైకి</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>ఒక పేజీ కిందికి</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>పైకి జరుపు</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>కిందికి జరుపు</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>ఎడమ అంచు</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>కుడి అంచు</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>ఒక పేజీ ఎడమకు</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>ఒక పేజీ కుడికి</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>ఎడమకు జరుపు</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>కుడికి జరుపు</translation>
    </message>
</context>
<context>
    <name>QuestionDialogForm</name>
    <message>
        <source>Your question</source>
        <translation>మీ ప్రశ్న</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>శీర్షిక</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>ప్రశ్న</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>జవాబు</translation>
    </message>
    <message>
        <source>Use this as the answer</source>
        <translation>దీన్ని జవాబుగా వాడు</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Save in the list</source>
        <translation>జాబితాలో భద్రపరచు</translation>
    </message>
</context>
<context>
    <name>RankingDialogForm</name>
    <message>
        <source>The teams are ranked by the steps of all their walkers, added up.</source>
        <translation>జట్టులో నడిచేవారందరి అడుగుల మొత్తాన్ని బట్టి జట్ల ర్యాంకులు ఉంటాయి.</translation>
    </message>
    <message>
        <source>Play 5 more minutes</source>
        <translation>మరో 5 నిమిషాలు ఆడు</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>పటం చూడు</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>అయింది</translation>
    </message>
</context>
<context>
    <name>ReadingDialogForm</name>
    <message>
        <source>Up</source>
        <translation>పైకి</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>కిందికి</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1 వేసిన పందెం: %2.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>మరో విండో ఈ ఫైల్‌ను వాడుతోంది.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam results. One begins with &quot;%1 %2&quot;.</source>
        <translation>ఇది విమానం ఫలితాల ఫైల్ కాదు. అలాంటి ఫైల్ &quot;%1 %2&quot;తో మొదలవుతుంది.</translation>
    </message>
    <message>
        <source>These results were written by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>ఈ ఫలితాలను ఇంతకంటే కొత్త విమానం, ఫార్మాట్ వెర్షన్ %1లో రాసింది. ఈ విమానం వెర్షన్ %2 వరకే చదవగలదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a result.</source>
        <translation>&quot;%1&quot; ఫలితంలో భాగం కాదు.</translation>
    </message>
    <message>
        <source>A result needs a time, a seed, a game, a level, an outcome and a name.</source>
        <translation>ఫలితంలో సమయం, సీడ్, ఆట, స్థాయి, గెలుపోటమి, పేరు ఉండాలి.</translation>
    </message>
    <message>
        <source>There is no game called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; అనే ఆట లేదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not won, lost or shared.</source>
        <translation>&quot;%1&quot; అనేది won, lost లేదా shared కాదు.</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Against</source>
        <translation>ప్రత్యర్థి</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>గెలిచినవి</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>ఓడినవి</translation>
    </message>
    <message>
        <source>You shared</source>
        <translation>పంచుకున్నవి</translation>
    </message>
    <message>
        <source>Games ago</source>
        <translation>ఆటల క్రితం</translation>
    </message>
    <message>
        <source>You played like</source>
        <translation>మీ ఆట స్థాయి</translation>
    </message>
    <message>
        <source>Points given up</source>
        <translation>పోయిన పాయింట్లు</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>సహాయంతో</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>అవును</translation>
    </message>
    <message>
        <source>No</source>
        <translation>కాదు</translation>
    </message>
    <message>
        <source>%1 and %2 · %3</source>
        <translation>%1, %2 · %3</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and you will see here how you do against each of its levels.</source>
        <translation>కంప్యూటర్‌తో ఒక ఆట పూర్తిచేయండి. దాని ఒక్కో స్థాయితో మీరు ఎలా ఆడుతున్నారో ఇక్కడ కనిపిస్తుంది.</translation>
    </message>
    <message>
        <source>This is page %1 of %2. Those who played last come first.</source>
        <translation>ఇది %2 పేజీల్లో %1వది. ఇటీవల ఆడినవారు ముందుంటారు.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>తర్వాతి పేజీ</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>మొదటి పేజీ</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win, and points are counted for each choice. Help means hints, the coach or undo.</source>
        <translation>ఒక పాయింట్ అంటే గెలిచే అవకాశం 100లో 1. పాయింట్లను ఒక్కో ఎంపికకు లెక్కిస్తాం. సహాయం అంటే సూచనలు, కోచ్ లేదా వెనక్కి తీయడం.</translation>
    </message>
    <message>
        <source>To keep your results apart from other people’s, type your name when you start a game. Games between two people count once both have names.</source>
        <translation>మీ ఫలితాలు ఇతరులవాటితో కలవకుండా ఉండాలంటే, ఆట మొదలుపెట్టేటప్పుడు మీ పేరు టైప్ చేయండి. ఇద్దరు మనుషుల మధ్య ఆటలు ఇద్దరికీ పేర్లు ఉంటేనే లెక్కలోకి వస్తాయి.</translation>
    </message>
    <message>
        <source>No new results are kept until this file is mended or removed: %1</source>
        <translation>ఈ ఫైల్‌ను సరిచేసే లేదా తీసేసే వరకు కొత్త ఫలితాలు భద్రం కావు: %1</translation>
    </message>
    <message>
        <source>How you played in your last games</source>
        <translation>ఇటీవలి ఆటల్లో మీరు ఎలా ఆడారు</translation>
    </message>
</context>
<context>
    <name>ReviewPanelForm</name>
    <message>
        <source>Review</source>
        <translation>సమీక్ష</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
    <message>
        <source>How far the review has got</source>
        <translation>సమీక్ష ఎంతవరకు అయింది</translation>
    </message>
    <message>
        <source>The chances to win through the game</source>
        <translation>ఆట పొడవునా గెలిచే అవకాశాలు</translation>
    </message>
    <message>
        <source>The mistakes</source>
        <translation>తప్పులు</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>చూపించు</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>మళ్లీ ప్రయత్నించు</translation>
    </message>
</context>
<context>
    <name>RiskPanelForm</name>
    <message>
        <source>The risks</source>
        <translation>ముప్పులు</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>తర్వాతి పందెం</translation>
    </message>
    <message>
        <source>Whole turn</source>
        <translation>మొత్తం వంతు</translation>
    </message>
</context>
<context>
    <name>RiskWords</name>
    <message>
        <source>%1 then %2</source>
        <extracomment>One throw and then another.</extracomment>
        <translation>%1 ఆపై %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <extracomment>Two ways to make a capture.</extracomment>
        <translation>%1, లేదా %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 లేదా %2</translation>
    </message>
    <message>
        <source>%1 needs %2, or other throws.</source>
        <translation>%1 పక్షానికి %2, లేదా వేరే పందేలు కావాలి.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 పక్షానికి %2 కావాలి.</translation>
    </message>
    <message>
        <source>After move %1: %2.</source>
        <translation>ఎత్తు %1 తర్వాత: %2.</translation>
    </message>
    <message>
        <source>%1, %2 on square %3: %4.</source>
        <translation>%1, గడి %3లోని %2: %4.</translation>
    </message>
    <message>
        <source>%1, %2 on its step %3: %4.</source>
        <translation>%1, తన అడుగు %3లోని %2: %4.</translation>
    </message>
    <message>
        <source>no risk</source>
        <translation>ముప్పు లేదు</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 నుంచి %2 వరకు</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>సుమారు %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The moved %1 is safe.</source>
        <translation>జరిపిన %1 సురక్షితం.</translation>
    </message>
    <message>
        <source>For the moved %1 alone it is %2.</source>
        <translation>జరిపిన %1 ఒక్కదానికే అయితే %2.</translation>
    </message>
</context>
<context>
    <name>RivalryWords</name>
    <message>
        <source>In all their games, %1 has won %2 and %3 has won %4.</source>
        <translation>వీరి ఆటలన్నిటిలో %1 గెలిచినవి %2, %3 గెలిచినవి %4.</translation>
    </message>
    <message numerus="yes">
        <source>They shared %n game(s).</source>
        <translation>
            <numerusform>%n ఆటలో గెలుపును పంచుకున్నారు.</numerusform>
            <numerusform>%n ఆటల్లో గెలుపును పంచుకున్నారు.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>&quot;%1&quot; is not a throw in this game. Use one of: %2.</source>
        <translation>ఈ ఆటలో &quot;%1&quot; అనే పందెం లేదు. వీటిలో ఒకటి వాడండి: %2.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use a number from %3 to %4.</source>
        <translation>సొంత నియమం %1 విలువ &quot;%2&quot; కాకూడదు. %3 నుంచి %4 వరకు ఒక సంఖ్య వాడండి.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>సొంత నియమం %1 విలువ &quot;%2&quot; కాకూడదు. వీటిలో ఒకటి వాడండి: %3.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;. Use one of: %2.</source>
        <translation>&quot;%1&quot; అనే నియమాలు లేవు. వీటిలో ఒకటి వాడండి: %2.</translation>
    </message>
    <message>
        <source>The rules %1 have no house rule &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 నియమాల్లో &quot;%2&quot; అనే సొంత నియమం లేదు. వీటిలో ఒకటి వాడండి: %3.</translation>
    </message>
    <message>
        <source>With %1=%2, the house rule %3 must be %4 or less, not %5.</source>
        <translation>%1=%2 అయినప్పుడు, సొంత నియమం %3 విలువ %4 లేదా అంతకంటే తక్కువ ఉండాలి, %5 కాదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a house rule. Write NAME=VALUE, such as %2=%3.</source>
        <translation>&quot;%1&quot; సొంత నియమం కాదు. పేరు=విలువ అని రాయండి, ఉదాహరణకు %2=%3.</translation>
    </message>
    <message>
        <source>The rules %1 are for %2 players, not %3.</source>
        <translation>%1 నియమాలు %2 ఆటగాళ్ల కోసం, %3 కోసం కాదు.</translation>
    </message>
    <message>
        <source>These rules need %1 players, not %2.</source>
        <translation>ఈ నియమాలకు %1 ఆటగాళ్లు కావాలి, %2 కాదు.</translation>
    </message>
    <message>
        <source>The starting position is for other rules.</source>
        <translation>ఈ ప్రారంభ స్థితి వేరే నియమాల కోసం.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>ఆట ఇప్పటికే ముగిసింది.</translation>
    </message>
    <message>
        <source>The throw before this one has no move.</source>
        <translation>దీనికి ముందు పందేనికి ఎత్తు లేదు.</translation>
    </message>
    <message>
        <source>These dice cannot throw %1.</source>
        <translation>ఈ పాచికలతో %1 పడదు.</translation>
    </message>
    <message>
        <source>There must be a throw before a move.</source>
        <translation>ఎత్తుకు ముందు పందెం ఉండాలి.</translation>
    </message>
    <message>
        <source>That move is not legal now.</source>
        <translation>ఆ ఎత్తు ఇప్పుడు చెల్లదు.</translation>
    </message>
    <message>
        <source>Only a player in a game for two can resign.</source>
        <translation>ఇద్దరు ఆడే ఆటలోని ఆటగాడు మాత్రమే ఓటమి ఒప్పుకోగలరు.</translation>
    </message>
    <message>
        <source>There is no throw to forfeit.</source>
        <translation>వదులుకోవడానికి పందెం లేదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no seat. The seats are 1 to %2.</source>
        <translation>&quot;%1&quot; అనే పక్షం లేదు. పక్షాలు 1 నుంచి %2 వరకు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Use home, off or a step from %2 to %3.</source>
        <translation>&quot;%1&quot; అనే చోటు లేదు. home, off లేదా %2 నుంచి %3 వరకు ఒక అడుగు వాడండి.</translation>
    </message>
    <message>
        <source>This game has no gates, so leave out the +.</source>
        <translation>ఈ ఆటలో ద్వారాలు లేవు, కాబట్టి + తీసేయండి.</translation>
    </message>
    <message>
        <source>Seat %1 must list %2 pieces, but it lists %3.</source>
        <translation>పక్షం %1లో %2 పావులు ఉండాలి, కానీ %3 ఉన్నాయి.</translation>
    </message>
    <message>
        <source>The position must end with : and the sun&apos;s step, from 0 to %1.</source>
        <translation>స్థితి చివర : గుర్తు, ఆపై సూర్యుడి అడుగు (0 నుంచి %1) ఉండాలి.</translation>
    </message>
    <message>
        <source>The position must end with : and the rounds played, from 0 to %1.</source>
        <translation>స్థితి చివర : గుర్తు, ఆపై ఆడిన రౌండ్ల సంఖ్య (0 నుంచి %1) ఉండాలి.</translation>
    </message>
    <message>
        <source>Nothing is counted here, so leave out &quot;:%1&quot;.</source>
        <translation>ఇక్కడ దేన్నీ లెక్కించం, కాబట్టి &quot;:%1&quot; తీసేయండి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count of throws in a row. Use 1 to %2.</source>
        <translation>&quot;%1&quot; వరుస పందేల లెక్క కాదు. 1 నుంచి %2 వరకు వాడండి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seat to throw. Use 1 to %2, or - after the end.</source>
        <translation>&quot;%1&quot; పందెం వేయాల్సిన పక్షం కాదు. 1 నుంచి %2 వరకు, లేదా ఆట ముగిశాక - వాడండి.</translation>
    </message>
    <message>
        <source>A position is the seats, a space and the seat to throw, as in %1</source>
        <translation>స్థితిలో పక్షాలు, ఒక ఖాళీ, పందెం వేయాల్సిన పక్షం ఉంటాయి. ఉదాహరణ: %1</translation>
    </message>
    <message>
        <source>The position must have %1 seats, but it has %2.</source>
        <translation>స్థితిలో %1 పక్షాలు ఉండాలి, కానీ %2 ఉన్నాయి.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a legal move with a throw of %2. Use one of: %3.</source>
        <translation>పందెం %2తో &quot;%1&quot; ఎత్తు చెల్లదు. వీటిలో ఒకటి వాడండి: %3.</translation>
    </message>
    <message>
        <source>Write a position and then a throw, as in %1 1</source>
        <translation>ముందు స్థితి, తర్వాత పందెం రాయండి. ఉదాహరణ: %1 1</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to make.</source>
        <translation>ఆట ముగిసింది, కాబట్టి వేయడానికి ఎత్తు లేదు.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. Use one of: %2.</source>
        <translation>&quot;%1&quot; అనే ఆటగాడు లేరు. వీటిలో ఒకటి వాడండి: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Use one of: %2.</source>
        <translation>&quot;%1&quot; అనే రంగు లేదు. వీటిలో ఒకటి వాడండి: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; సీడ్ కాదు. 0 నుంచి %2 వరకు ఒక పూర్ణాంకం వాడండి.</translation>
    </message>
    <message>
        <source>A piece of seat %1 can only be taken by another seat.</source>
        <translation>పక్షం %1 పావును వేరే పక్షం మాత్రమే పట్టుకోగలదు.</translation>
    </message>
    <message>
        <source>The lion of seat %1 must be on a square from 1 to %2, or taken.</source>
        <translation>పక్షం %1 సింహం 1 నుంచి %2 వరకు ఒక గడిలో ఉండాలి, లేదా పట్టుబడి ఉండాలి.</translation>
    </message>
    <message>
        <source>The steps run from 1 to %1.</source>
        <translation>అడుగులు 1 నుంచి %1 వరకు ఉంటాయి.</translation>
    </message>
    <message>
        <source>Seat %1 has two pieces on the head, which holds only one.</source>
        <translation>పక్షం %1 పావులు రెండు తలపై ఉన్నాయి. అక్కడ ఒకదానికే చోటు.</translation>
    </message>
    <message>
        <source>Opponents cannot stand together on square %1.</source>
        <translation>ప్రత్యర్థులు గడి %1లో కలిసి ఉండకూడదు.</translation>
    </message>
    <message>
        <source>The lion on square %1 must stand alone.</source>
        <translation>గడి %1లోని సింహం ఒంటరిగా ఉండాలి.</translation>
    </message>
    <message>
        <source>The game is over exactly when the sun is on step %1.</source>
        <translation>సూర్యుడు సరిగ్గా అడుగు %1లో ఉన్నప్పుడే ఆట ముగుస్తుంది.</translation>
    </message>
    <message>
        <source>The game is over exactly when %1 rounds have been played.</source>
        <translation>సరిగ్గా %1 రౌండ్లు ఆడినప్పుడే ఆట ముగుస్తుంది.</translation>
    </message>
    <message>
        <source>With the sun on step %1, it is the turn of seat %2.</source>
        <translation>సూర్యుడు అడుగు %1లో ఉంటే, వంతు పక్షం %2ది.</translation>
    </message>
    <message>
        <source>No piece is taken for good in this game.</source>
        <translation>ఈ ఆటలో ఏ పావూ శాశ్వతంగా పట్టుబడదు.</translation>
    </message>
    <message>
        <source>This game has no home. Pieces start on step 0.</source>
        <translation>ఈ ఆటలో ఇల్లు లేదు. పావులు అడుగు 0లో మొదలవుతాయి.</translation>
    </message>
    <message>
        <source>The last step is %1.</source>
        <translation>చివరి అడుగు %1.</translation>
    </message>
    <message>
        <source>No piece stays on step %1. One that lands there is off.</source>
        <translation>అడుగు %1లో ఏ పావూ నిలవదు. అక్కడికి చేరినది పండుతుంది.</translation>
    </message>
    <message>
        <source>Seat %1 has a piece past its gate, but the gate is shut.</source>
        <translation>పక్షం %1 పావు ఒకటి ద్వారం దాటి ఉంది, కానీ ద్వారం మూసి ఉంది.</translation>
    </message>
    <message>
        <source>Seat %1 has every piece on its start, so its gate must be shut.</source>
        <translation>పక్షం %1 పావులన్నీ మొదటి గడిలో ఉన్నాయి, కాబట్టి దాని ద్వారం మూసి ఉండాలి.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2 with an opponent, but that square is not safe.</source>
        <translation>పక్షం %1 తన అడుగు %2లో ప్రత్యర్థితో కలిసి ఉంది, కానీ ఆ గడి సురక్షితం కాదు.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow one piece to a square.</source>
        <translation>పక్షం %1 తన అడుగు %2లో మరో పావుతో కలిసి ఉంది, కానీ ఈ నియమాల్లో గడికి ఒక్క పావే.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow that only on safe squares.</source>
        <translation>పక్షం %1 తన అడుగు %2లో మరో పావుతో కలిసి ఉంది, కానీ ఈ నియమాల్లో అది సురక్షిత గడుల్లోనే కుదురుతుంది.</translation>
    </message>
    <message>
        <source>Only one seat can have every piece off.</source>
        <translation>ఒక్క పక్షానికే పావులన్నీ పండి ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>A seat has every piece off, so the game must be over.</source>
        <translation>ఒక పక్షం పావులన్నీ పండాయి, కాబట్టి ఆట ముగిసి ఉండాలి.</translation>
    </message>
    <message>
        <source>The game is marked as over, but no seat has every piece off.</source>
        <translation>ఆట ముగిసినట్లు గుర్తు ఉంది, కానీ ఏ పక్షానికీ పావులన్నీ పండలేదు.</translation>
    </message>
    <message>
        <source>The sides are past each other, so the truce must open every gate.</source>
        <translation>పక్షాలు ఒకదాన్నొకటి దాటిపోయాయి, కాబట్టి సంధితో అన్ని ద్వారాలూ తెరుచుకోవాలి.</translation>
    </message>
</context>
<context>
    <name>RulesSetter</name>
    <message>
        <source>You see</source>
        <translation>కనిపించేది</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>విలువ</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>చేయాల్సింది</translation>
    </message>
</context>
<context>
    <name>RulesWords</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2లో %1</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>1% లోపు</translation>
    </message>
    <message>
        <source>† marks our own decision, where the published rules do not say.</source>
        <translation>ప్రచురిత నియమాలు చెప్పని చోట మేము తీసుకున్న నిర్ణయాన్ని † సూచిస్తుంది.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a shell lands mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>ఈ ఆటలో గవ్వ 100లో %n సారి వెల్లకిల పడుతుంది.</numerusform>
            <numerusform>ఈ ఆటలో గవ్వ 100లో %n సార్లు వెల్లకిల పడుతుంది.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>మళ్లీ వేయండి.</translation>
    </message>
</context>
<context>
    <name>SaveNotices</name>
    <message>
        <source>We will keep trying.</source>
        <translation>మేము ప్రయత్నిస్తూనే ఉంటాం.</translation>
    </message>
    <message>
        <source>This game is open in another window or on another computer, so you are playing in a copy.</source>
        <translation>ఈ ఆట మరో విండోలో లేదా మరో కంప్యూటర్‌లో తెరిచి ఉంది, కాబట్టి మీరు దాని కాపీలో ఆడుతున్నారు.</translation>
    </message>
    <message>
        <source>This class is open in another window or on another computer, so your changes go into a copy.</source>
        <translation>ఈ తరగతి మరో విండోలో లేదా మరో కంప్యూటర్‌లో తెరిచి ఉంది, కాబట్టి మీ మార్పులు దాని కాపీలోకి వెళ్తాయి.</translation>
    </message>
    <message>
        <source>“Save as” can put a game on another drive.</source>
        <translation>“ఇలా భద్రపరచు”తో ఆటను మరో డ్రైవ్‌లో పెట్టవచ్చు.</translation>
    </message>
    <message>
        <source>“Export” can put the tallies on another drive.</source>
        <translation>“ఎగుమతి”తో గణనలను మరో డ్రైవ్‌లో పెట్టవచ్చు.</translation>
    </message>
</context>
<context>
    <name>SeatRowForm</name>
    <message>
        <source>Real throws</source>
        <translation>నిజమైన పందేలు</translation>
    </message>
    <message>
        <source>Throw on your own table, and tap in what you see.</source>
        <translation>మీ బల్లపైనే పందెం వేసి, పడినదాన్ని ఇక్కడ నొక్కండి.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>కోచ్</translation>
    </message>
    <message>
        <source>The coach speaks up after a big mistake.</source>
        <translation>పెద్ద తప్పు చేసినప్పుడు కోచ్ చెబుతారు.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 మరియు %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>పంక్తి %1: %2</translation>
    </message>
</context>
<context>
    <name>SheetDialogForm</name>
    <message>
        <source>The shaded cells will be read. Click the mark of a row or a column to change it.</source>
        <translation>రంగు వేసిన గడులను చదువుతాం. అడ్డు లేదా నిలువు వరుస గుర్తును మార్చడానికి దానిపై క్లిక్ చేయండి.</translation>
    </message>
    <message>
        <source>Your sheet. Press Space to mark a row or a column.</source>
        <translation>మీ షీట్. అడ్డు లేదా నిలువు వరుసకు గుర్తు పెట్టడానికి Space నొక్కండి.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>వదిలేయి</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>గమనికలు</translation>
    </message>
    <message>
        <source>Turn the table</source>
        <translation>పట్టికను తిప్పు</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>గవ్వలు</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
</context>
<context>
    <name>SidePanelForm</name>
    <message>
        <source>The throws so far</source>
        <translation>ఇప్పటివరకు పందేలు</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>పందెం</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>వెనక్కి తీయి</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>సూచన</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>వేయి</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>You played like %2 this time. For each choice, you gave up %3 points of your chance to win.</source>
        <translation>ఈసారి మీరు ‘%2’ స్థాయిలో ఆడారు. ఒక్కో ఎంపికకు గెలిచే అవకాశంలో %3 పాయింట్లు కోల్పోయారు.</translation>
    </message>
    <message>
        <source>%1 played like %2.</source>
        <translation>%1 ‘%2’ స్థాయిలో ఆడారు.</translation>
    </message>
    <message>
        <source>This game was played with help.</source>
        <translation>ఈ ఆటను సహాయంతో ఆడారు.</translation>
    </message>
</context>
<context>
    <name>SlidePageForm</name>
    <message>
        <source>A picture</source>
        <translation>ఒక బొమ్మ</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>It has %n piece(s) at home.</source>
        <translation>
            <numerusform>ఈ పక్షానికి ఇంట్లో %n పావు ఉంది.</numerusform>
            <numerusform>ఈ పక్షానికి ఇంట్లో %n పావులు ఉన్నాయి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) finished.</source>
        <translation>
            <numerusform>ఈ పక్షానికి %n పావు పండింది.</numerusform>
            <numerusform>ఈ పక్షానికి %n పావులు పండాయి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) safe on step %1.</source>
        <translation>
            <numerusform>ఈ పక్షానికి అడుగు %1లో %n పావు సురక్షితంగా ఉంది.</numerusform>
            <numerusform>ఈ పక్షానికి అడుగు %1లో %n పావులు సురక్షితంగా ఉన్నాయి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) on step %1.</source>
        <translation>
            <numerusform>ఈ పక్షానికి అడుగు %1లో %n పావు ఉంది.</numerusform>
            <numerusform>ఈ పక్షానికి అడుగు %1లో %n పావులు ఉన్నాయి.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is on step %2.</source>
        <translation>%1 అడుగు %2లో ఉంది.</translation>
    </message>
    <message>
        <source>The %1 is at home.</source>
        <translation>%1 ఇంట్లో ఉంది.</translation>
    </message>
    <message>
        <source>The %1 has finished.</source>
        <translation>%1 గమ్యం చేరింది.</translation>
    </message>
    <message>
        <source>The %1 has been taken.</source>
        <translation>%1 పట్టుబడింది.</translation>
    </message>
    <message>
        <source>On the route of %2, step %3 holds a piece of %1.</source>
        <translation>%2 దారిలో, అడుగు %3లో %1 పావు ఉంది.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to step %3.</source>
        <translation>%1 అడుగు %2 నుంచి అడుగు %3కు వెళ్తుంది.</translation>
    </message>
    <message>
        <source>The %1 goes from home to step %3.</source>
        <translation>%1 ఇంటి నుంచి అడుగు %3కు వెళ్తుంది.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to the finish.</source>
        <translation>%1 అడుగు %2 నుంచి గమ్యానికి వెళ్తుంది.</translation>
    </message>
    <message>
        <source>The sun is on step %1.</source>
        <translation>సూర్యుడు అడుగు %1లో ఉన్నాడు.</translation>
    </message>
</context>
<context>
    <name>StartPageForm</name>
    <message>
        <source>Vimanam</source>
        <translation>విమానం</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India</source>
        <translation>పావులు, గవ్వలతో ఆడే దక్షిణ భారత పరుగు ఆట</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>కొనసాగించు</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>నేర్చుకో</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>సాధన</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>ఇద్దరు ఆటగాళ్లు</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>కంప్యూటర్‌తో ఆడు</translation>
    </message>
    <message>
        <source>Names and level…</source>
        <translation>పేర్లు, స్థాయి…</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>మరిన్ని ఆటలు…</translation>
    </message>
    <message>
        <source>Past games…</source>
        <translation>పాత ఆటలు…</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>తరగతి గది</translation>
    </message>
</context>
<context>
    <name>SummaryDialogForm</name>
    <message>
        <source>See the board</source>
        <translation>పటం చూడు</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>సమీక్ష</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>కొత్త ఆట…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>మళ్లీ ఆడు</translation>
    </message>
</context>
<context>
    <name>TallyPageWords</name>
    <message>
        <source>Our names:</source>
        <translation>మా పేర్లు:</translation>
    </message>
    <message>
        <source>We think the commonest number of mouths up will be:</source>
        <translation>ఎక్కువసార్లు వస్తుందని మేము అనుకుంటున్న వెల్లకిల సంఖ్య:</translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s).</source>
        <translation>
            <numerusform>%n గవ్వ తీసుకోండి.</numerusform>
            <numerusform>%n గవ్వలు తీసుకోండి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shake and throw them %Ln time(s).</source>
        <translation>
            <numerusform>వాటిని గిలకరించి %Ln సారి వేయండి.</numerusform>
            <numerusform>వాటిని గిలకరించి %Ln సార్లు వేయండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each throw, count the mouths that are up and make one tally mark in that row. With ordinary dice, count a 1, 3 or 5 as a mouth up.</source>
        <translation>ప్రతి పందెం తర్వాత వెల్లకిల పడినవి లెక్కపెట్టి, ఆ వరుసలో ఒక గణన చిహ్నం గీయండి. మామూలు పాచికలైతే, 1, 3 లేదా 5ను వెల్లకిలగా లెక్కించండి.</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>వెల్లకిల</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>ఉదాహరణ</translation>
    </message>
    <message>
        <source>Squares moved</source>
        <translation>జరిగే గడులు</translation>
    </message>
    <message>
        <source>Tally marks</source>
        <translation>గణన చిహ్నాలు</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>లెక్క</translation>
    </message>
    <message>
        <source>Add up the counts. Do they come to %L1?</source>
        <translation>లెక్కలన్నీ కూడండి. మొత్తం %L1 వచ్చిందా?</translation>
    </message>
    <message>
        <source>Our commonest number of mouths up was:</source>
        <translation>మాకు ఎక్కువసార్లు వచ్చిన వెల్లకిల సంఖ్య:</translation>
    </message>
    <message>
        <source>We think that is because:</source>
        <translation>మేము అనుకుంటున్న కారణం:</translation>
    </message>
    <message>
        <source>Tally sheet %1</source>
        <translation>గణన పత్రం %1</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>విధాలను లెక్కించండి</translation>
    </message>
    <message>
        <source>Each row of circles is one throw. Shade the shells that are mouth up. Find every different way, and count them. You will not need all the circles.</source>
        <translation>వృత్తాల ఒక్కో వరుస ఒక పందెం. వెల్లకిల పడిన గవ్వలకు రంగు వేయండి. వేర్వేరు విధాలన్నీ కనుక్కుని, లెక్కపెట్టండి. అన్ని వృత్తాలూ అవసరం పడవు.</translation>
    </message>
    <message>
        <source>The different ways</source>
        <translation>వేర్వేరు విధాలు</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>ఎన్ని?</translation>
    </message>
    <message>
        <source>How many ways are there in all?</source>
        <translation>మొత్తం ఎన్ని విధాలు ఉన్నాయి?</translation>
    </message>
</context>
<context>
    <name>TeachingMaterial</name>
    <message>
        <source>Press Classroom on the first screen, and then the lesson. Go forward with a clicker or Page Down, and back with Page Up. You can leave, and come back to the same step.</source>
        <translation>మొదటి తెరపై ‘తరగతి గది’ నొక్కి, తర్వాత పాఠాన్ని నొక్కండి. క్లిక్కర్‌తో గానీ Page Downతో గానీ ముందుకు, Page Upతో వెనక్కి వెళ్లండి. మధ్యలో బయటికి వచ్చినా, తిరిగి అదే దశకు రావచ్చు.</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team %1</source>
        <translation>జట్టు %1</translation>
    </message>
    <message numerus="yes">
        <source>That is too many. A team can have up to %n member(s).</source>
        <translation>
            <numerusform>మరీ ఎక్కువమంది. జట్టులో %n సభ్యుడి వరకే ఉండవచ్చు.</numerusform>
            <numerusform>మరీ ఎక్కువమంది. జట్టులో %n మంది వరకే ఉండవచ్చు.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put commas between the names.</source>
        <translation>పేర్ల మధ్య కామాలు పెట్టండి.</translation>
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
        <translation>మనిషి</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>ఆరంభం</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>సరదా</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>గట్టి</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>నిపుణ</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>మాస్టర్</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>యాదృచ్ఛికం</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>అత్యాశ</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>బంగారు</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>నీలం</translation>
    </message>
    <message>
        <source>White</source>
        <translation>తెలుపు</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>ఆకుపచ్చ</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>గులాబీ</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>ఊదా</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>ఆటగాడు %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>కంప్యూటర్</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>కంప్యూటర్ %1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>ఒక ఆట</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>%1 ఆటల మ్యాచ్</translation>
    </message>
    <message>
        <source>no mouths up</source>
        <translation>సున్నా వెల్లకిల</translation>
    </message>
    <message numerus="yes">
        <source>%n mouth(s) up</source>
        <translation>
            <numerusform>%n వెల్లకిల</numerusform>
            <numerusform>%n వెల్లకిల</numerusform>
        </translation>
    </message>
    <message>
        <source>no odd faces</source>
        <translation>సున్నా బేసి ముఖాలు</translation>
    </message>
    <message numerus="yes">
        <source>%n odd face(s)</source>
        <translation>
            <numerusform>%n బేసి ముఖం</numerusform>
            <numerusform>%n బేసి ముఖాలు</numerusform>
        </translation>
    </message>
    <message>
        <source>two blanks</source>
        <translation>రెండూ ఖాళీ</translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s)</source>
        <translation>
            <numerusform>%n చుక్క</numerusform>
            <numerusform>%n చుక్కలు</numerusform>
        </translation>
    </message>
    <message>
        <source>no white tips</source>
        <translation>సున్నా తెల్ల మొనలు</translation>
    </message>
    <message numerus="yes">
        <source>%n white tip(s)</source>
        <translation>
            <numerusform>%n తెల్ల మొన</numerusform>
            <numerusform>%n తెల్ల మొనలు</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, throw the shells.</source>
        <translation>%1, గవ్వలు వేయండి.</translation>
    </message>
    <message>
        <source>Throw the real shells for %1.</source>
        <translation>%1 కోసం నిజమైన గవ్వలు వేయండి.</translation>
    </message>
    <message>
        <source>How many mouths are up?</source>
        <translation>ఎన్ని వెల్లకిల పడ్డాయి?</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>గవ్వలు నిష్పాక్షికమేనా?</translation>
    </message>
    <message>
        <source>%1, throw the dice.</source>
        <translation>%1, పాచికలు వేయండి.</translation>
    </message>
    <message>
        <source>Throw the real dice for %1.</source>
        <translation>%1 కోసం నిజమైన పాచికలు వేయండి.</translation>
    </message>
    <message>
        <source>How many dice show 1, 3 or 5?</source>
        <translation>ఎన్ని పాచికలపై 1, 3 లేదా 5 పడింది?</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>పాచికలు నిష్పాక్షికమేనా?</translation>
    </message>
    <message>
        <source>%1, throw the sticks.</source>
        <translation>%1, కర్ర పాచికలు వేయండి.</translation>
    </message>
    <message>
        <source>Throw the real sticks for %1.</source>
        <translation>%1 కోసం నిజమైన కర్ర పాచికలు వేయండి.</translation>
    </message>
    <message>
        <source>How many spots are on top?</source>
        <translation>పైన ఎన్ని చుక్కలు ఉన్నాయి?</translation>
    </message>
    <message>
        <source>Are the sticks fair?</source>
        <translation>కర్ర పాచికలు నిష్పాక్షికమేనా?</translation>
    </message>
    <message>
        <source>%1, throw the pyramids.</source>
        <translation>%1, పిరమిడ్లు వేయండి.</translation>
    </message>
    <message>
        <source>Throw the real pyramids for %1.</source>
        <translation>%1 కోసం నిజమైన పిరమిడ్లు వేయండి.</translation>
    </message>
    <message>
        <source>How many white tips point up?</source>
        <translation>ఎన్ని తెల్ల మొనలు పైకి ఉన్నాయి?</translation>
    </message>
    <message>
        <source>Are the pyramids fair?</source>
        <translation>పిరమిడ్లు నిష్పాక్షికమేనా?</translation>
    </message>
</context>
<context>
    <name>TextLimit</name>
    <message numerus="yes">
        <source>That is too long. There is room for %Ln letter(s).</source>
        <translation>
            <numerusform>ఇది మరీ పొడవు. %Ln అక్షరానికే చోటు ఉంది.</numerusform>
            <numerusform>ఇది మరీ పొడవు. %Ln అక్షరాలకే చోటు ఉంది.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackWords</name>
    <message>
        <source>%1 of %2 off</source>
        <translation>పండినవి %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate open</source>
        <translation>పండినవి %1/%2 · ద్వారం తెరిచి ఉంది</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate shut</source>
        <translation>పండినవి %1/%2 · ద్వారం మూసి ఉంది</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>పందేలు</translation>
    </message>
</context>
<context>
    <name>UsualGameDialogForm</name>
    <message>
        <source>Names, level and length</source>
        <translation>పేర్లు, స్థాయి, నిడివి</translation>
    </message>
    <message>
        <source>The start screen will use these for Two players and for Play the computer.</source>
        <translation>మొదటి తెరలోని ‘ఇద్దరు ఆటగాళ్లు’, ‘కంప్యూటర్‌తో ఆడు’ వీటినే వాడతాయి.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>మీ పేరు</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>మీ నేస్తం పేరు</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>కంప్యూటర్ స్థాయి</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>ఎన్ని ఆటలు?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>అయింది</translation>
    </message>
</context>
<context>
    <name>VimanamRulesWords</name>
    <message>
        <source>The race</source>
        <translation>పోటీ</translation>
    </message>
    <message numerus="yes">
        <source>Two players race, with %n coin(s) each.</source>
        <translation>
            <numerusform>ఇద్దరు ఆటగాళ్లు చెరో %n పావుతో పోటీపడతారు.</numerusform>
            <numerusform>ఇద్దరు ఆటగాళ్లు చెరో %n పావులతో పోటీపడతారు.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both go up the bridge, round the ring in opposite directions, up the stem and along your own arm.</source>
        <translation>ఇద్దరూ వంతెన మీదుగా వెళ్లి, వలయం చుట్టూ వ్యతిరేక దిశల్లో తిరిగి, కాండం ఎక్కి, ఎవరి కొమ్మ వెంట వారు వెళ్తారు.</translation>
    </message>
    <message>
        <source>The first player to bear every coin off the board wins.</source>
        <translation>తమ పావులన్నిటినీ ముందుగా పండించినవారు గెలుస్తారు.</translation>
    </message>
    <message>
        <source>The first player starts, unless you choose or roll a die for it.</source>
        <translation>మీరు ఎంచుకుంటే లేదా పాచిక వేసి తేల్చుకుంటే తప్ప, మొదటి ఆటగాడే మొదలుపెడతారు.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>పందెం వేయడం</translation>
    </message>
    <message>
        <source>Throw two stick dice and add up the spots.</source>
        <translation>రెండు కర్ర పాచికలు వేసి, చుక్కలను కూడండి.</translation>
    </message>
    <message>
        <source>Two blanks count 12, and each number does what it does with shells.</source>
        <translation>రెండూ ఖాళీ పడితే 12. ప్రతి సంఖ్యా గవ్వలతో ఎలా పనిచేస్తుందో ఇక్కడా అలాగే.</translation>
    </message>
    <message>
        <source>Throw six dice and count those that show 1, 3 or 5.</source>
        <translation>ఆరు పాచికలు వేసి, 1, 3 లేదా 5 పడినవాటిని లెక్కపెట్టండి.</translation>
    </message>
    <message>
        <source>If none of them does, the throw counts 12.</source>
        <translation>దేనిపైనా అవి పడకపోతే పందెం 12.</translation>
    </message>
    <message>
        <source>Throw six shells and count those that land mouth up.</source>
        <translation>ఆరు గవ్వలు వేసి, వెల్లకిల పడినవి లెక్కపెట్టండి.</translation>
    </message>
    <message>
        <source>If no mouth is up, the throw counts 12.</source>
        <translation>ఒక్కటీ వెల్లకిల పడకపోతే పందెం 12.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw.</source>
        <translation>1, 5, 6 లేదా 12 పడితే మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message>
        <source>It does so even if you could not use it.</source>
        <translation>దాన్ని వాడలేకపోయినా సరే, మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>పావు జరపడం</translation>
    </message>
    <message>
        <source>Coins start at home. A 1 or a 5 can bring one in, onto your first square.</source>
        <translation>పావులు ఇంట్లో మొదలవుతాయి. 1 లేదా 5 పడితే ఒకదాన్ని మీ మొదటి గడిలో దించవచ్చు.</translation>
    </message>
    <message>
        <source>Otherwise, one coin moves the whole throw. It may jump over any coin.</source>
        <translation>లేకపోతే, పందెం మొత్తానికీ ఒకే పావు కదులుతుంది. అది ఏ పావునైనా దాటవచ్చు.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>జరపగలిగితే తప్పక జరపాలి. జరపలేకపోతే పాస్ చెప్పాలి.</translation>
    </message>
    <message>
        <source>Only one coin fits on a square, so a coin on a safe square blocks it.</source>
        <translation>ఒక గడిలో ఒక్క పావే పడుతుంది, కాబట్టి సురక్షిత గడిలో పావు ఉంటే అక్కడ మరొకటి ఆగలేదు.</translation>
    </message>
    <message>
        <source>Your own coins may share only safe squares.</source>
        <translation>మీ సొంత పావులు సురక్షిత గడుల్లో మాత్రమే కలిసి ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>Your own coins may share any square.</source>
        <translation>మీ సొంత పావులు ఏ గడిలోనైనా కలిసి ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>చంపడం</translation>
    </message>
    <message>
        <source>Land on the other player’s coin to cut it. It goes home, and you throw again.</source>
        <translation>ఎదుటివారి పావు ఉన్న గడిలో ఆగితే దాన్ని చంపుతారు. అది ఇంటికి వెళ్తుంది, మీరు మళ్లీ వేస్తారు.</translation>
    </message>
    <message>
        <source>If several coins stand there, you cut them all.</source>
        <translation>అక్కడ ఒకటి కంటే ఎక్కువ పావులు ఉంటే అన్నిటినీ చంపుతారు.</translation>
    </message>
    <message>
        <source>Nothing is cut on a safe square.</source>
        <translation>సురక్షిత గడిలో ఏ పావునూ చంపలేరు.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower.</source>
        <translation>పువ్వు ఉన్నవే సురక్షిత గడులు.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower. Both players may stand there.</source>
        <translation>పువ్వు ఉన్నవే సురక్షిత గడులు. అక్కడ ఇద్దరి పావులూ ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>A cut with a 1, 5, 6 or 12 earns one more throw, not two.</source>
        <translation>1, 5, 6 లేదా 12తో చంపితే ఒక్క అదనపు పందెమే వస్తుంది, రెండు కాదు.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>ద్వారం</translation>
    </message>
    <message>
        <source>Your coins cannot pass your gate until you have cut a coin. One cut opens it for good.</source>
        <translation>మీరు ఒక పావును చంపే వరకు మీ పావులు మీ ద్వారం దాటలేవు. ఒక్కసారి చంపితే అది ఎప్పటికీ తెరిచే ఉంటుంది.</translation>
    </message>
    <message>
        <source>The gate stands just after the inner corner.</source>
        <translation>ద్వారం లోపలి మూల దాటగానే ఉంటుంది.</translation>
    </message>
    <message>
        <source>The gate stands just before the inner corner.</source>
        <translation>ద్వారం లోపలి మూలకు సరిగ్గా ముందు ఉంటుంది.</translation>
    </message>
    <message>
        <source>If the two sides pass each other and nobody has cut, both gates open.</source>
        <translation>ఎవరూ చంపకుండానే రెండు పక్షాలూ ఒకదాన్నొకటి దాటిపోతే, రెండు ద్వారాలూ తెరుచుకుంటాయి.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw to one step past the end of its arm.</source>
        <translation>తన కొమ్మ చివరను దాటి సరిగ్గా ఒక్క అడుగు వెళ్లే పందెం పడితే పావు పండుతుంది.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw onto the last square of its arm.</source>
        <translation>సరిగ్గా తన కొమ్మలోని చివరి గడికి చేర్చే పందెం పడితే పావు పండుతుంది.</translation>
    </message>
    <message>
        <source>A coin bears off with any throw that takes it past the end of its arm.</source>
        <translation>తన కొమ్మ చివరను దాటించే ఏ పందెం పడినా పావు పండుతుంది.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>పండించడం</translation>
    </message>
    <message>
        <source>To bear a coin off is to take it off the board at the end of its race.</source>
        <translation>పావును పండించడం అంటే దాని పరుగు పూర్తయ్యాక పటంపై నుంచి తీసేయడం.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s), or bring a coin in.</source>
        <translation>
            <numerusform>%n గడి జరపండి, లేదా పావును దించండి.</numerusform>
            <numerusform>%n గడులు జరపండి, లేదా పావును దించండి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n గడి జరపండి.</numerusform>
            <numerusform>%n గడులు జరపండి.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The published rules give no count of squares. Ours is reconstructed from Panchi, a close relative, and we chose the length of the arms. On this board the safe squares of the ring are %n step(s) apart.</source>
        <translation>
            <numerusform>ప్రచురిత నియమాల్లో గడుల సంఖ్య లేదు. దీనికి దగ్గరి ఆట అయిన పంచి ఆధారంగా దాన్ని నిర్ణయించాం, కొమ్మల పొడవును మేమే ఎంచుకున్నాం. ఈ పటంలో వలయంపై సురక్షిత గడుల మధ్య దూరం %n అడుగు.</numerusform>
            <numerusform>ప్రచురిత నియమాల్లో గడుల సంఖ్య లేదు. దీనికి దగ్గరి ఆట అయిన పంచి ఆధారంగా దాన్ని నిర్ణయించాం, కొమ్మల పొడవును మేమే ఎంచుకున్నాం. ఈ పటంలో వలయంపై సురక్షిత గడుల మధ్య దూరం %n అడుగులు.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>దించు</translation>
    </message>
</context>
<context>
    <name>VimanamWords</name>
    <message>
        <source>Vimanam</source>
        <translation>విమానం</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>సంప్రదాయ</translation>
    </message>
    <message>
        <source>Six coins and six shells, as played in Mysore.</source>
        <translation>మైసూరులో ఆడినట్లు ఆరు పావులు, ఆరు గవ్వలు.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>చిన్న ఆట</translation>
    </message>
    <message>
        <source>Three coins and a small board. Start here.</source>
        <translation>మూడు పావులు, చిన్న పటం. దీనితో మొదలుపెట్టండి.</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>పూసలు</translation>
    </message>
    <message>
        <source>One coin to a square, so coins can block.</source>
        <translation>గడికి ఒక్క పావే, కాబట్టి పావులు అడ్డుకోగలవు.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>కర్రలు</translation>
    </message>
    <message>
        <source>Two stick dice take the place of the shells.</source>
        <translation>గవ్వల బదులు రెండు కర్ర పాచికలు.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>కుటుంబం</translation>
    </message>
    <message>
        <source>Twelve coins each and stick dice. A long game.</source>
        <translation>చెరో పన్నెండు పావులు, కర్ర పాచికలు. ఎక్కువసేపు సాగే ఆట.</translation>
    </message>
    <message>
        <source>Steps between safe squares</source>
        <translation>సురక్షిత గడుల మధ్య అడుగులు</translation>
    </message>
    <message>
        <source>Coins for each player</source>
        <translation>ఒక్కొక్కరికి పావులు</translation>
    </message>
    <message>
        <source>What you throw</source>
        <translation>ఏం వేస్తారు</translation>
    </message>
    <message>
        <source>Six cowrie shells</source>
        <translation>ఆరు గవ్వలు</translation>
    </message>
    <message>
        <source>Six ordinary dice</source>
        <translation>ఆరు మామూలు పాచికలు</translation>
    </message>
    <message>
        <source>Two stick dice</source>
        <translation>రెండు కర్ర పాచికలు</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>100లో గవ్వ వెల్లకిల పడే సార్లు</translation>
    </message>
    <message>
        <source>Your coins may share</source>
        <translation>మీ పావులు కలిసి ఉండేది</translation>
    </message>
    <message>
        <source>Any square</source>
        <translation>ఏ గడిలోనైనా</translation>
    </message>
    <message>
        <source>Only safe squares</source>
        <translation>సురక్షిత గడుల్లోనే</translation>
    </message>
    <message>
        <source>No square at all</source>
        <translation>ఏ గడిలోనూ కాదు</translation>
    </message>
    <message>
        <source>A coin leaves the board with</source>
        <translation>పావు పండాలంటే</translation>
    </message>
    <message>
        <source>An exact throw past the end</source>
        <translation>సరిగ్గా చివరను దాటే పందెం</translation>
    </message>
    <message>
        <source>An exact throw onto the end</source>
        <translation>సరిగ్గా చివరికి చేరే పందెం</translation>
    </message>
    <message>
        <source>Any throw past the end</source>
        <translation>చివరను దాటే ఏ పందెమైనా</translation>
    </message>
    <message>
        <source>The gate stands</source>
        <translation>ద్వారం ఉండేది</translation>
    </message>
    <message>
        <source>Before the inner corner</source>
        <translation>లోపలి మూలకు ముందు</translation>
    </message>
    <message>
        <source>After the inner corner</source>
        <translation>లోపలి మూల తర్వాత</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>పావు</translation>
    </message>
    <message>
        <source>Cut and throw again</source>
        <translation>చంపి, మళ్లీ వేయి</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>చంపు</translation>
    </message>
    <message>
        <source>Take a coin off the board</source>
        <translation>పావును పండించు</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>పండించు</translation>
    </message>
    <message>
        <source>Takes a coin off.</source>
        <translation>పావు పండింది.</translation>
    </message>
    <message>
        <source>Bring a coin in</source>
        <translation>పావును దించు</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>దించు</translation>
    </message>
    <message>
        <source>Brings a coin in.</source>
        <translation>పావు దిగింది.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>ద్వారం దాటు</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>ద్వారం</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>ద్వారం దాటింది.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>సురక్షిత గడికి జరుపు</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>సురక్షితం</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>సురక్షిత గడికి చేరింది.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>సురక్షిత గడిని వదులు</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>బయటికి</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>ముందుకు సాగింది.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>ముందుకు జరుపు</translation>
    </message>
    <message>
        <source>That coin has finished its race.</source>
        <translation>ఆ పావు ఇప్పటికే పండింది.</translation>
    </message>
    <message>
        <source>Needs a 1 or a 5.</source>
        <translation>1 లేదా 5 కావాలి.</translation>
    </message>
    <message>
        <source>A coin at home needs a 1 or a 5 to come in.</source>
        <translation>ఇంట్లోని పావు దిగాలంటే 1 లేదా 5 పడాలి.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>ద్వారం మూసి ఉంది.</translation>
    </message>
    <message>
        <source>The gate is shut. Cut a coin to open it.</source>
        <translation>ద్వారం మూసి ఉంది. తెరవడానికి ఒక పావును చంపండి.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>పందెం మరీ పెద్దది.</translation>
    </message>
    <message>
        <source>The throw is too big for a coin so near the end.</source>
        <translation>చివరికి ఇంత దగ్గరగా ఉన్న పావుకు ఈ పందెం మరీ పెద్దది.</translation>
    </message>
    <message>
        <source>The square is taken.</source>
        <translation>ఆ గడి ఖాళీగా లేదు.</translation>
    </message>
    <message>
        <source>The square is taken by a coin of the same side.</source>
        <translation>ఆ గడిలో అదే పక్షం పావు ఉంది.</translation>
    </message>
    <message>
        <source>The safe square is taken by the other side.</source>
        <translation>ఆ సురక్షిత గడిలో ఎదుటి పక్షం పావు ఉంది.</translation>
    </message>
    <message>
        <source>This throw does not take the coin to that square.</source>
        <translation>ఈ పందెంతో పావు ఆ గడికి చేరదు.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>ఇప్పుడు %1 ద్వారం తెరుచుకుంది.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no cut, so both gates open.</source>
        <translation>ఎవరూ చంపకుండానే పక్షాలు ఒకదాన్నొకటి దాటిపోయాయి, కాబట్టి రెండు ద్వారాలూ తెరుచుకున్నాయి.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 పడితే మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message>
        <source>A cut earns another throw.</source>
        <translation>చంపితే మళ్లీ వేయవచ్చు.</translation>
    </message>
    <message numerus="yes">
        <source>Cuts %n coin(s) of %1!</source>
        <translation>
            <numerusform>%1 పక్షంలో %n పావును చంపారు!</numerusform>
            <numerusform>%1 పక్షంలో %n పావులను చంపారు!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a coin %n square(s).</source>
        <translation>
            <numerusform>%1, ఒక పావును %n గడి జరపండి.</numerusform>
            <numerusform>%1, ఒక పావును %n గడులు జరపండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, bring a coin in.</source>
        <translation>%1, ఒక పావును దించండి.</translation>
    </message>
    <message>
        <source>%1, bring a coin in or move one.</source>
        <translation>%1, ఒక పావును దించండి లేదా జరపండి.</translation>
    </message>
    <message>
        <source>Pick a coin on the board, or a button below.</source>
        <translation>పటంపై ఒక పావును, లేదా కింద ఒక బటన్‌ను ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>That coin belongs to %1.</source>
        <translation>అది %1 పావు.</translation>
    </message>
    <message>
        <source>%1 can never cut a coin now, and so cannot win.</source>
        <translation>%1 ఇక ఏ పావునూ చంపలేరు, కాబట్టి గెలవలేరు.</translation>
    </message>
    <message>
        <source>%1 cuts a coin, and %2 does not.</source>
        <translation>%1 ఒక పావును చంపుతుంది, %2 చంపదు.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a cut is %3, not %4.</source>
        <translation>%1 ఎక్కువ సురక్షితం: పావు చనిపోయే ముప్పు %4 బదులు %3 మాత్రమే.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would cut a coin, not %4.</source>
        <translation>%1 ప్రత్యర్థికి ఎక్కువ ముప్పు తెస్తుంది: తర్వాతి పందేలలో %4 బదులు %3 పావును చంపుతాయి.</translation>
    </message>
    <message>
        <source>Coins off</source>
        <translation>పండిన పావులు</translation>
    </message>
    <message>
        <source>Coins cut</source>
        <translation>చంపిన పావులు</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>Classroom mode</source>
        <translation>తరగతి గది మోడ్</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n విధం</numerusform>
            <numerusform>%n విధాలు</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::CardDealer</name>
    <message>
        <source>Open your own cards</source>
        <translation>మీ సొంత కార్డులు తెరవండి</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>స్ప్రెడ్‌షీట్లు</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>అతికించడానికి ఏమీ లేదు</translation>
    </message>
    <message>
        <source>Copy the cards&apos; rows in your spreadsheet, and then try again.</source>
        <translation>మీ స్ప్రెడ్‌షీట్‌లో కార్డుల వరుసలను కాపీ చేసి, మళ్లీ ప్రయత్నించండి.</translation>
    </message>
    <message>
        <source>Those cards cannot be read</source>
        <translation>ఆ కార్డులను చదవడం కుదరలేదు</translation>
    </message>
    <message>
        <source>Your cards are ready</source>
        <translation>మీ కార్డులు సిద్ధం</translation>
    </message>
    <message>
        <source>Start a game, and a card will come up before each move.</source>
        <translation>ఆట మొదలుపెట్టండి. ప్రతి ఎత్తుకు ముందు ఒక కార్డు వస్తుంది.</translation>
    </message>
    <message>
        <source>Are these your cards?</source>
        <translation>ఇవి మీ కార్డులేనా?</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>ఈ కార్డులు వాడు</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n card(s). The first says: %1</source>
        <translation>
            <numerusform>దీనితో %n కార్డు వస్తుంది. మొదటిది: %1</numerusform>
            <numerusform>దీనితో %n కార్డులు వస్తాయి. మొదటిది: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no answer.</source>
        <translation>దానికి జవాబు లేదు.</translation>
    </message>
    <message>
        <source>Its answer is: %1</source>
        <translation>దాని జవాబు: %1</translation>
    </message>
    <message>
        <source>The standard cards will be used this time.</source>
        <translation>ఈసారి మామూలు కార్డులే వాడతాం.</translation>
    </message>
    <message>
        <source>There are no cards to deal</source>
        <translation>ఇవ్వడానికి కార్డులు లేవు</translation>
    </message>
    <message>
        <source>Every card is skipped. Tick some under “Read and write cards”.</source>
        <translation>అన్ని కార్డులనూ వదిలేశారు. “కార్డులు చదువు, రాయి”లో కొన్నిటిని టిక్ చేయండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardDialog</name>
    <message>
        <source>A puzzle</source>
        <translation>పజిల్</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>పని</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>ప్రశ్న</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>ముందు ఇక్కడ ఏదైనా టైప్ చేయండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardsDialog</name>
    <message>
        <source>The cards were not saved</source>
        <translation>కార్డులు భద్రం కాలేదు</translation>
    </message>
    <message>
        <source>Delete this card for good?</source>
        <translation>ఈ కార్డును శాశ్వతంగా తొలగించాలా?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>తొలగించు</translation>
    </message>
    <message>
        <source>Save the ticked cards</source>
        <translation>టిక్ చేసిన కార్డులు భద్రపరచు</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>స్ప్రెడ్‌షీట్లు</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>కార్డులు</translation>
    </message>
</context>
<context>
    <name>vimanam::ChallengeDialog</name>
    <message>
        <source>A puzzle for %1</source>
        <translation>%1 కోసం ఒక పజిల్</translation>
    </message>
    <message>
        <source>A task for %1</source>
        <translation>%1 కోసం ఒక పని</translation>
    </message>
    <message>
        <source>A question for %1</source>
        <translation>%1 కోసం ఒక ప్రశ్న</translation>
    </message>
    <message>
        <source>Do this in time, or lose the move.</source>
        <translation>దీన్ని సమయంలోపు చేయండి, లేకపోతే ఎత్తు పోతుంది.</translation>
    </message>
    <message>
        <source>Show what counts</source>
        <translation>ఏది చెల్లుతుందో చూపు</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n సెకను</numerusform>
            <numerusform>%n సెకన్లు</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>సమయం పూర్తి!</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>గడియారం ఆపు</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>గడియారం నడుపు</translation>
    </message>
    <message>
        <source>On a clicker, forward means Done and back means Failed.</source>
        <translation>క్లిక్కర్‌లో ముందుకు అంటే “అయింది”, వెనక్కి అంటే “కాలేదు”.</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceBar</name>
    <message>
        <source>Each player’s chance to win</source>
        <translation>ఒక్కొక్కరు గెలిచే అవకాశం</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceGraph</name>
    <message>
        <source>The more of its colour, the better a side’s chance to win. Pick any moment.</source>
        <translation>ఒక పక్షం రంగు ఎంత ఎక్కువుంటే అది గెలిచే అవకాశం అంత ఎక్కువ. ఏ క్షణాన్నైనా ఎంచుకోండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassBook</name>
    <message>
        <source>The last class, %1, cannot be read, so this is a new one. %2</source>
        <translation>గత తరగతి (%1) చదవడం కుదరలేదు, కాబట్టి ఇది కొత్తది. %2</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassFiles</name>
    <message>
        <source>Delete this class for good?</source>
        <translation>ఈ తరగతిని శాశ్వతంగా తొలగించాలా?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>తొలగించు</translation>
    </message>
    <message>
        <source>The class was not deleted</source>
        <translation>తరగతిని తొలగించలేదు</translation>
    </message>
    <message>
        <source>That class cannot be opened</source>
        <translation>ఆ తరగతిని తెరవడం కుదరలేదు</translation>
    </message>
    <message>
        <source>%1

The file is left as it is, in %2</source>
        <translation>%1

ఫైల్‌ను మార్చకుండా ఇక్కడే ఉంచాం: %2</translation>
    </message>
    <message>
        <source>This class is not saved</source>
        <translation>ఈ తరగతి భద్రం కాలేదు</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>మార్పులు వదిలేయి</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>అతికించడానికి ఏమీ లేదు</translation>
    </message>
    <message>
        <source>Copy the groups&apos; rows in your spreadsheet, and then press Paste.</source>
        <translation>మీ స్ప్రెడ్‌షీట్‌లో బృందాల వరుసలను కాపీ చేసి, ‘అతికించు’ నొక్కండి.</translation>
    </message>
    <message>
        <source>Those tallies cannot be read</source>
        <translation>ఆ గణనలను చదవడం కుదరలేదు</translation>
    </message>
    <message>
        <source>Open a sheet of tallies</source>
        <translation>గణనల షీట్ తెరవండి</translation>
    </message>
    <message>
        <source>Sheets saved as CSV</source>
        <translation>CSVగా భద్రపరిచిన షీట్లు</translation>
    </message>
    <message>
        <source>That sheet cannot be read</source>
        <translation>ఆ షీట్‌ను చదవడం కుదరలేదు</translation>
    </message>
    <message>
        <source>Are these your tallies?</source>
        <translation>ఇవి మీ గణనలేనా?</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>తరగతికి చేర్చు</translation>
    </message>
    <message>
        <source>The class is as it was before.</source>
        <translation>తరగతి ఇంతకుముందు లాగే ఉంది.</translation>
    </message>
    <message>
        <source>Export the tallies</source>
        <translation>గణనలను ఎగుమతి చేయి</translation>
    </message>
    <message>
        <source>tallies</source>
        <translation>గణనలు</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>బొమ్మను ఎగుమతి చేయి</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG బొమ్మలు</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassesDialog</name>
    <message>
        <source>That is too many. A class can have up to %1 children.</source>
        <translation>మరీ ఎక్కువమంది. తరగతిలో %1 మంది పిల్లల వరకే ఉండవచ్చు.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Open it to see why.</source>
        <translation>%1 చదవడం కుదరలేదు. కారణం చూడటానికి దాన్ని తెరవండి.</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>ఇతర తరగతులు</translation>
    </message>
    <message>
        <source>There are no other classes yet.</source>
        <translation>ఇంకా వేరే తరగతులు లేవు.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomBar</name>
    <message>
        <source>Classroom</source>
        <translation>తరగతి గది</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomFeature</name>
    <message>
        <source>Classroom &amp;mode</source>
        <translation>తరగతి గది మోడ్</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>బయటికి</translation>
    </message>
    <message>
        <source>Show on scr&amp;een</source>
        <translation>ఈ తెరపై చూపు</translation>
    </message>
    <message>
        <source>Game for two &amp;teams…</source>
        <translation>రెండు జట్ల ఆట…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>జట్లు</translation>
    </message>
    <message>
        <source>Show the step &amp;numbers</source>
        <translation>అడుగుల సంఖ్యలు చూపు</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>అడుగులు</translation>
    </message>
    <message>
        <source>Show the s&amp;quares’ letters</source>
        <translation>గడుల అక్షరాలు చూపు</translation>
    </message>
    <message>
        <source>Show the &amp;risk</source>
        <translation>ముప్పు చూపు</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>ముప్పు</translation>
    </message>
    <message>
        <source>Count the &amp;whole turn</source>
        <translation>మొత్తం వంతును లెక్కించు</translation>
    </message>
    <message>
        <source>&amp;Challenge before each move</source>
        <translation>ప్రతి ఎత్తుకు ముందు సవాలు</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>సవాళ్లు</translation>
    </message>
    <message>
        <source>Re&amp;ad and write cards…</source>
        <translation>కార్డులు చదువు, రాయి…</translation>
    </message>
    <message>
        <source>Use my &amp;own cards…</source>
        <translation>నా సొంత కార్డులు వాడు…</translation>
    </message>
    <message>
        <source>Paste m&amp;y own cards</source>
        <translation>నా సొంత కార్డులు అతికించు</translation>
    </message>
    <message>
        <source>Use the stan&amp;dard cards</source>
        <translation>మామూలు కార్డులు వాడు</translation>
    </message>
    <message>
        <source>Prepared pos&amp;itions</source>
        <translation>సిద్ధం చేసిన స్థితులు</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>స్థితులు</translation>
    </message>
    <message>
        <source>Set &amp;up a position</source>
        <translation>ఒక స్థితిని అమర్చు</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>అమర్చు</translation>
    </message>
    <message>
        <source>Screen &amp;%1: %2 (%3 × %4)</source>
        <translation>తెర %1: %2 (%3 × %4)</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomPage</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>పాఠం %1: %2</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>మనుషుల అమ్దావాద్</translation>
    </message>
    <message>
        <source>Teams walk on a board on the floor, for as many minutes as you have.</source>
        <translation>మీకు ఎన్ని నిమిషాలుంటే అంతసేపు జట్లు నేలపై గీసిన పటంలో నడుస్తాయి.</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>దీని ప్యాక్ ముద్రించు…</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>తరగతికి పేరు పెట్టు…</translation>
    </message>
    <message>
        <source>%1: change…</source>
        <translation>%1: మార్చు…</translation>
    </message>
    <message>
        <source>Add the children’s names, and the game will call each one to throw.</source>
        <translation>పిల్లల పేర్లు చేర్చండి. పందెం వేయడానికి ఆట ఒక్కొక్కరినీ పిలుస్తుంది.</translation>
    </message>
    <message numerus="yes">
        <source>This class has %n name(s).</source>
        <translation>
            <numerusform>ఈ తరగతిలో %n పేరు ఉంది.</numerusform>
            <numerusform>ఈ తరగతిలో %n పేర్లు ఉన్నాయి.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a lesson.</source>
        <translation>ఒక పాఠం ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>Go on from step %1: %2</source>
        <translation>దశ %1 నుంచి కొనసాగించు: %2</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n minute(s).</source>
        <translation>
            <numerusform>దీనికి %n నిమిషం పడుతుంది.</numerusform>
            <numerusform>దీనికి %n నిమిషాలు పడుతుంది.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the end of the lesson. Well done!</source>
        <translation>పాఠం పూర్తయింది. శభాష్!</translation>
    </message>
</context>
<context>
    <name>vimanam::CompareStep</name>
    <message>
        <source>Hide</source>
        <translation>దాచు</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>చూపు</translation>
    </message>
    <message numerus="yes">
        <source>These shells land mouth up %n time(s) in 100. Move the slider to bend them; the sticks stay as they are. With no mouths up, four shells move 8 and six move 12.</source>
        <translation>
            <numerusform>ఈ గవ్వలు 100లో %n సారి వెల్లకిల పడతాయి. వాటి మొగ్గు మార్చడానికి స్లైడర్ జరపండి; కర్ర పాచికలు మారవు. ఒక్కటీ వెల్లకిల పడకపోతే, నాలుగు గవ్వలతో 8, ఆరు గవ్వలతో 12 గడులు.</numerusform>
            <numerusform>ఈ గవ్వలు 100లో %n సార్లు వెల్లకిల పడతాయి. వాటి మొగ్గు మార్చడానికి స్లైడర్ జరపండి; కర్ర పాచికలు మారవు. ఒక్కటీ వెల్లకిల పడకపోతే, నాలుగు గవ్వలతో 8, ఆరు గవ్వలతో 12 గడులు.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some families play with four shells, some with six, and some with two stick dice that each show 0, 1, 2 or 3.</source>
        <translation>కొన్ని కుటుంబాలు నాలుగు గవ్వలతో, కొన్ని ఆరింటితో ఆడతాయి. మరికొన్ని రెండు కర్ర పాచికలతో ఆడతాయి, ఒక్కోదానిపై 0, 1, 2 లేదా 3 పడుతుంది.</translation>
    </message>
    <message>
        <source>Which of them moves a piece furthest, on average?</source>
        <translation>వీటిలో ఏది పావును సగటున ఎక్కువ దూరం జరుపుతుంది?</translation>
    </message>
    <message>
        <source>Compare and bend</source>
        <translation>పోల్చు, మార్చు</translation>
    </message>
    <message>
        <source>What if the dice change?</source>
        <translation>పాచికలు మారితే?</translation>
    </message>
</context>
<context>
    <name>vimanam::ComputerStep</name>
    <message>
        <source>Throw 1</source>
        <translation>1 సారి వేయి</translation>
    </message>
    <message numerus="yes">
        <source>Throw %Ln time(s)</source>
        <translation>
            <numerusform>%Ln సారి వేయి</numerusform>
            <numerusform>%Ln సార్లు వేయి</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose how many throws to make, and watch the bars.</source>
        <translation>ఎన్ని పందేలు వేయాలో ఎంచుకుని, కమ్మీలను గమనించండి.</translation>
    </message>
    <message>
        <source>With few throws the bars jump about. Throw more.</source>
        <translation>పందేలు కొన్నే అయితే కమ్మీలు బాగా మారుతుంటాయి. ఇంకా వేయండి.</translation>
    </message>
    <message>
        <source>The more throws there are, the less the shape changes.</source>
        <translation>పందేలు పెరిగే కొద్దీ ఆకారం మారడం తగ్గుతుంది.</translation>
    </message>
    <message>
        <source>The computer throws pretend shells that are perfectly fair. They are never added to our real throws.</source>
        <translation>కంప్యూటర్ పూర్తిగా నిష్పాక్షికమైన ఉత్తుత్తి గవ్వలు వేస్తుంది. వాటిని మన నిజమైన పందేలకు ఎప్పుడూ కలపం.</translation>
    </message>
    <message>
        <source>Computer throws</source>
        <translation>కంప్యూటర్ పందేలు</translation>
    </message>
    <message>
        <source>What if we throw far more?</source>
        <translation>ఇంకా చాలాసార్లు వేస్తే?</translation>
    </message>
</context>
<context>
    <name>vimanam::ContestBox</name>
    <message>
        <source>How many games?</source>
        <translation>ఎన్ని ఆటలు?</translation>
    </message>
</context>
<context>
    <name>vimanam::CornerSwitches</name>
    <message>
        <source>Table of throws</source>
        <translation>పందేల పట్టిక</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>స్విచ్‌లు</translation>
    </message>
</context>
<context>
    <name>vimanam::EditorPage</name>
    <message>
        <source>Seat %1</source>
        <translation>పక్షం %1</translation>
    </message>
    <message>
        <source>The gate of seat %1 is open</source>
        <translation>పక్షం %1 ద్వారం తెరిచి ఉంది</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>పక్షం %1: %2</translation>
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
        <translation>అదృష్టాన్ని బట్టి</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>అడుగు %1</translation>
    </message>
    <message>
        <source>Step %1, round %2</source>
        <translation>అడుగు %1, రౌండ్ %2</translation>
    </message>
    <message>
        <source>This piece never goes there. Pick a numbered square, or one of its own yards.</source>
        <translation>ఈ పావు అక్కడికి ఎప్పుడూ వెళ్లదు. సంఖ్య ఉన్న గడిని, లేదా దాని సొంత ఇంటిని గానీ గమ్యాన్ని గానీ ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>ఇంట్లో</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>గమ్యం చేరింది</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>%1 చేతికి చిక్కింది</translation>
    </message>
    <message>
        <source>Square %1, going out</source>
        <translation>గడి %1, తిరుగు దారిలో</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>గడి %1</translation>
    </message>
    <message>
        <source>This cannot happen.</source>
        <translation>ఇలా జరగడం అసాధ్యం.</translation>
    </message>
    <message>
        <source>Now pick the place for the ringed piece.</source>
        <translation>ఇప్పుడు వలయం గుర్తు ఉన్న పావుకు చోటు ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>The sides are past each other, so a truce will open every gate.</source>
        <translation>పక్షాలు ఒకదాన్నొకటి దాటిపోయాయి, కాబట్టి సంధితో అన్ని ద్వారాలూ తెరుచుకుంటాయి.</translation>
    </message>
    <message>
        <source>Drag a piece, or pick it and then its place.</source>
        <translation>పావును లాగండి, లేదా ముందు దాన్ని, తర్వాత దాని చోటును ఎంచుకోండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::FairStep</name>
    <message>
        <source>Hide the answer</source>
        <translation>జవాబు దాచు</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>జవాబు చూపు</translation>
    </message>
    <message numerus="yes">
        <source>Each group should have %Ln throw(s), and one slip in typing can change the answer.</source>
        <translation>
            <numerusform>ఒక్కో బృందానికి %Ln పందెం ఉండాలి. టైపింగ్‌లో ఒక్క పొరపాటుతో జవాబు మారిపోవచ్చు.</numerusform>
            <numerusform>ఒక్కో బృందానికి %Ln పందేలు ఉండాలి. టైపింగ్‌లో ఒక్క పొరపాటుతో జవాబు మారిపోవచ్చు.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair shell lands mouth up half of the time. But a real shell is not the same on both sides, so only our own throws can tell us.</source>
        <translation>నిష్పాక్షిక గవ్వ సగం సార్లు వెల్లకిల పడుతుంది. కానీ నిజమైన గవ్వ రెండు వైపులా ఒకేలా ఉండదు, కాబట్టి మనం వేసి చూస్తేనే తెలుస్తుంది.</translation>
    </message>
    <message>
        <source>In every 100 landings, how many of ours were mouth up?</source>
        <translation>ప్రతి 100 సార్లలో మన గవ్వలు ఎన్నిసార్లు వెల్లకిల పడ్డాయి?</translation>
    </message>
    <message>
        <source>We need some real throws first. Type them in the table.</source>
        <translation>ముందు కొన్ని నిజమైన పందేలు కావాలి. వాటిని పట్టికలో టైప్ చేయండి.</translation>
    </message>
    <message>
        <source>Are they fair?</source>
        <translation>నిష్పాక్షికమేనా?</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>మన గవ్వలు నిష్పాక్షికమేనా?</translation>
    </message>
</context>
<context>
    <name>vimanam::FairnessDialog</name>
    <message numerus="yes">
        <source>A throw of %1 came up %n time(s).</source>
        <translation>
            <numerusform>పందెం %1 మొత్తం %n సారి పడింది.</numerusform>
            <numerusform>పందెం %1 మొత్తం %n సార్లు పడింది.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is too soon to tell. Look again after %n throw(s).</source>
        <translation>
            <numerusform>అప్పుడే చెప్పలేం. %n పందెం తర్వాత మళ్లీ చూడండి.</numerusform>
            <numerusform>అప్పుడే చెప్పలేం. %n పందేల తర్వాత మళ్లీ చూడండి.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary. Fair throws often differ this much.</source>
        <translation>ఇది మామూలే. నిష్పాక్షిక పందేల్లో ఇంత తేడా తరచూ వస్తుంది.</translation>
    </message>
    <message>
        <source>This is unusual. Fair throws differ this much in fewer than 1 game in 20.</source>
        <translation>ఇది అసాధారణం. నిష్పాక్షిక పందేల్లో ఇంత తేడా 20 ఆటల్లో 1 సారి కంటే తక్కువే వస్తుంది.</translation>
    </message>
    <message>
        <source>This is rare. Fair throws differ this much in fewer than 1 game in 100.</source>
        <translation>ఇది అరుదు. నిష్పాక్షిక పందేల్లో ఇంత తేడా 100 ఆటల్లో 1 సారి కంటే తక్కువే వస్తుంది.</translation>
    </message>
    <message numerus="yes">
        <source>%1 threw %n time(s).</source>
        <translation>
            <numerusform>%1 మొత్తం %n సారి వేశారు.</numerusform>
            <numerusform>%1 మొత్తం %n సార్లు వేశారు.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::FloorBanner</name>
    <message>
        <source>Time is up!</source>
        <translation>సమయం పూర్తి!</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>చివరి రౌండ్</translation>
    </message>
    <message>
        <source>End early</source>
        <translation>ముందే ముగించు</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ర్యాంకులు</translation>
    </message>
</context>
<context>
    <name>vimanam::FloorDialog</name>
    <message>
        <source>No cards</source>
        <translation>కార్డులు వద్దు</translation>
    </message>
    <message>
        <source>A card before every move</source>
        <translation>ప్రతి ఎత్తుకు ముందు ఒక కార్డు</translation>
    </message>
    <message>
        <source>One card for every %1 moves of a team</source>
        <translation>జట్టు వేసే ప్రతి %1 ఎత్తులకు ఒక కార్డు</translation>
    </message>
    <message>
        <source>The name of team %1</source>
        <translation>జట్టు %1 పేరు</translation>
    </message>
</context>
<context>
    <name>vimanam::GameBreakDialog</name>
    <message>
        <source>Go on with the lesson</source>
        <translation>పాఠం కొనసాగించు</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>ఆడుతూ ఉండు</translation>
    </message>
    <message>
        <source>Go back in the lesson</source>
        <translation>పాఠంలో వెనక్కి వెళ్లు</translation>
    </message>
</context>
<context>
    <name>vimanam::GamePage</name>
    <message>
        <source>The board</source>
        <translation>పటం</translation>
    </message>
    <message>
        <source>Play it out now</source>
        <translation>ఇప్పుడే చివరిదాకా ఆడించు</translation>
    </message>
</context>
<context>
    <name>vimanam::HeadStartEditor</name>
    <message>
        <source>Make it fair</source>
        <translation>సమం చేయి</translation>
    </message>
    <message>
        <source>The gate is open</source>
        <translation>ద్వారం తెరిచి ఉంది</translation>
    </message>
    <message>
        <source>The head start of player %1</source>
        <translation>ఆటగాడు %1 ముందంజ</translation>
    </message>
    <message>
        <source>The gate of player %1 is open</source>
        <translation>ఆటగాడు %1 ద్వారం తెరిచి ఉంది</translation>
    </message>
    <message>
        <source>They are too close for a head start to make it fairer.</source>
        <translation>ఇద్దరూ దాదాపు సమఉజ్జీలు, కాబట్టి ఎవరికైనా ముందంజ ఇచ్చినా ఆట ఇంతకంటే సమంగా మారదు.</translation>
    </message>
    <message>
        <source>If both play very well, the chances are %2 for %1 and %4 for %3.</source>
        <translation>ఇద్దరూ చాలా బాగా ఆడితే, %1 అవకాశం %2, %3 అవకాశం %4.</translation>
    </message>
    <message>
        <source>Once two people have played under their names, we can suggest a fair start.</source>
        <translation>ఇద్దరు తమ పేర్లతో ఆడిన తర్వాత, ఆట సమంగా ఉండే ప్రారంభాన్ని సూచించగలం.</translation>
    </message>
    <message>
        <source>With this start, we guess the chances are %2 for %1 and %4 for %3.</source>
        <translation>ఈ ప్రారంభంతో, మా అంచనా ప్రకారం %1 అవకాశం %2, %3 అవకాశం %4.</translation>
    </message>
    <message>
        <source>Every coin is at home</source>
        <translation>పావులన్నీ ఇంట్లో</translation>
    </message>
    <message numerus="yes">
        <source>Starts with %n coin(s) in</source>
        <translation>
            <numerusform>దిగిన %n పావుతో మొదలు</numerusform>
            <numerusform>దిగిన %n పావులతో మొదలు</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::HelpFeature</name>
    <message>
        <source>&amp;How to play</source>
        <translation>ఎలా ఆడాలి</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>కీలు</translation>
    </message>
    <message>
        <source>&amp;Your results</source>
        <translation>మీ ఫలితాలు</translation>
    </message>
    <message>
        <source>&amp;Where the game comes from</source>
        <translation>ఈ ఆట ఎక్కడిది</translation>
    </message>
    <message>
        <source>Lesson plans for &amp;teachers</source>
        <translation>టీచర్లకు పాఠ్య ప్రణాళికలు</translation>
    </message>
    <message>
        <source>&amp;About Vimanam</source>
        <translation>విమానం గురించి</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 ఎలా ఆడాలి</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>పాఠం నేర్చుకో</translation>
    </message>
</context>
<context>
    <name>vimanam::LabFeature</name>
    <message>
        <source>Shell &amp;lab</source>
        <translation>గవ్వల ల్యాబ్</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>తిరిగి ఆటకు</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>మొదటి తెర</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>వెనక్కి</translation>
    </message>
    <message>
        <source>Play with our shells?</source>
        <translation>మన గవ్వలతో ఆడదామా?</translation>
    </message>
    <message numerus="yes">
        <source>In a new game of %1, each shell will land mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>కొత్త %1 ఆటలో ప్రతి గవ్వా 100లో %n సారి వెల్లకిల పడుతుంది.</numerusform>
            <numerusform>కొత్త %1 ఆటలో ప్రతి గవ్వా 100లో %n సార్లు వెల్లకిల పడుతుంది.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is as far as the game can bend them.</source>
        <translation>ఆట వాటి మొగ్గును అంతవరకే మార్చగలదు.</translation>
    </message>
    <message>
        <source>The game that you were playing is kept in Past games.</source>
        <translation>మీరు ఆడుతున్న ఆట ‘పాత ఆటలు’లో భద్రంగా ఉంటుంది.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>ఆట మొదలుపెట్టు</translation>
    </message>
</context>
<context>
    <name>vimanam::LabPage</name>
    <message>
        <source>This chart as a &amp;picture…</source>
        <translation>ఈ గ్రాఫ్‌ను బొమ్మగా…</translation>
    </message>
    <message>
        <source>Our &amp;tallies as a CSV…</source>
        <translation>మన గణనలను CSVగా…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>తరగతికి పేరు పెట్టు…</translation>
    </message>
</context>
<context>
    <name>vimanam::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>నేర్చుకో</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonPage</name>
    <message>
        <source>Learn %1</source>
        <translation>%1 నేర్చుకోండి</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>భాగం %1 / %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>ఆడు</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>చూపించు</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>పాస్</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>జరుపు</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>వేయి</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>తర్వాత</translation>
    </message>
    <message>
        <source>Pick a piece in a green ring, or press its number.</source>
        <translation>ఆకుపచ్చ వలయంలో ఉన్న ఒక పావును ఎంచుకోండి, లేదా దాని సంఖ్య నొక్కండి.</translation>
    </message>
    <message>
        <source>Now make the move with the dotted path.</source>
        <translation>ఇప్పుడు చుక్కల దారి ఉన్న ఎత్తు వేయండి.</translation>
    </message>
    <message>
        <source>Pick the piece in the green ring, or press the 1 key.</source>
        <translation>ఆకుపచ్చ వలయంలో ఉన్న పావును ఎంచుకోండి, లేదా 1 కీ నొక్కండి.</translation>
    </message>
    <message>
        <source>Press %1, or the space bar.</source>
        <translation>‘%1’ లేదా స్పేస్ బార్ నొక్కండి.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>అది కాదు.</translation>
    </message>
    <message>
        <source>In this lesson, move the piece in the green ring.</source>
        <translation>ఈ పాఠంలో ఆకుపచ్చ వలయంలో ఉన్న పావును జరపండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonStrip</name>
    <message>
        <source>The lesson</source>
        <translation>పాఠం</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>బయటికి</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>వెనక్కి</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>తర్వాత</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>దశ %1 / %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>ఇంకా %n నిమిషం</numerusform>
            <numerusform>ఇంకా %n నిమిషాలు</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>సమయం పూర్తి!</translation>
    </message>
</context>
<context>
    <name>vimanam::LevelOffer</name>
    <message>
        <source>Play %1</source>
        <translation>‘%1’ స్థాయితో ఆడు</translation>
    </message>
</context>
<context>
    <name>vimanam::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>నిష్క్రమించు</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>పూర్తి తెర</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>భద్రపరచకుండా నిష్క్రమించాలా?</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes are lost.</source>
        <translation>ఇప్పుడు నిష్క్రమిస్తే తాజా మార్పులు పోతాయి.</translation>
    </message>
    <message>
        <source>Games and classes are kept in %1</source>
        <translation>ఆటలు, తరగతులు ఇక్కడ భద్రమవుతాయి: %1</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>అయినా నిష్క్రమించు</translation>
    </message>
</context>
<context>
    <name>vimanam::MovePicker</name>
    <message>
        <source>Throw first. Then you can move.</source>
        <translation>ముందు పందెం వేయండి. తర్వాత జరపవచ్చు.</translation>
    </message>
    <message>
        <source>Now pick the square that it should go to.</source>
        <translation>ఇప్పుడు అది వెళ్లాల్సిన గడిని ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>More than one piece can go there. Pick the piece.</source>
        <translation>అక్కడికి ఒకటి కంటే ఎక్కువ పావులు వెళ్లగలవు. పావును ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>You have already thrown. Pick a move, or press its number.</source>
        <translation>మీరు ఇప్పటికే పందెం వేశారు. ఒక ఎత్తును ఎంచుకోండి, లేదా దాని సంఖ్య నొక్కండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::NewGameDialog</name>
    <message>
        <source>Roll a die</source>
        <translation>పాచిక వేయి</translation>
    </message>
</context>
<context>
    <name>vimanam::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>సరే</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ఆట కొనసాగించు</translation>
    </message>
</context>
<context>
    <name>vimanam::OtherClassesDialog</name>
    <message>
        <source>No other class has thrown as many shells as ours yet.</source>
        <translation>మనం వేసినన్ని గవ్వలతో ఇంకా ఏ ఇతర తరగతీ వేయలేదు.</translation>
    </message>
    <message>
        <source>Tick the classes to show. Only the chart changes, and every class keeps its own throws.</source>
        <translation>చూపాల్సిన తరగతులను టిక్ చేయండి. గ్రాఫ్ మాత్రమే మారుతుంది, ఏ తరగతి పందేలు దానివే.</translation>
    </message>
</context>
<context>
    <name>vimanam::PastGamesDialog</name>
    <message>
        <source>Delete this game for good?</source>
        <translation>ఈ ఆటను శాశ్వతంగా తొలగించాలా?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>తొలగించు</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>ఆటను తొలగించలేదు</translation>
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
        <translation>ఒక పందెం బొమ్మ</translation>
    </message>
    <message>
        <source>A picture of such a move</source>
        <translation>అలాంటి ఎత్తు బొమ్మ</translation>
    </message>
    <message>
        <source>A picture of the board</source>
        <translation>పటం బొమ్మ</translation>
    </message>
</context>
<context>
    <name>vimanam::PlayFeature</name>
    <message>
        <source>&amp;Throw</source>
        <translation>వేయి</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>సూచన</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>వెనక్కి తీయి</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>మళ్లీ చేయి</translation>
    </message>
    <message>
        <source>&amp;Correct the last real throw</source>
        <translation>చివరి నిజమైన పందెం సరిచేయి</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>విరామం</translation>
    </message>
    <message>
        <source>&amp;Let the computer take over</source>
        <translation>కంప్యూటర్‌కు అప్పగించు</translation>
    </message>
    <message>
        <source>Re&amp;sign…</source>
        <translation>ఓటమి ఒప్పుకో…</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>మళ్లీ ఆలోచించు</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>చూపించు</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>ఆట కొనసాగించు</translation>
    </message>
    <message>
        <source>Look one throw &amp;back</source>
        <translation>మునుపటి పందెం చూడు</translation>
    </message>
    <message>
        <source>Look one throw &amp;forward</source>
        <translation>తర్వాతి పందెం చూడు</translation>
    </message>
    <message>
        <source>Look at the s&amp;tart</source>
        <translation>ఆట మొదలు చూడు</translation>
    </message>
    <message>
        <source>Come back to &amp;now</source>
        <translation>ప్రస్తుతానికి తిరిగి రా</translation>
    </message>
    <message>
        <source>Play a copy of the game from here</source>
        <translation>ఇక్కడి నుంచి ఆట కాపీని ఆడు</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>మళ్లీ ఆడు</translation>
    </message>
    <message>
        <source>Change the p&amp;layers…</source>
        <translation>ఆటగాళ్లను మార్చు…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>ఇలా భద్రపరచు…</translation>
    </message>
    <message>
        <source>Rea&amp;d out the board</source>
        <translation>పటాన్ని చదివి చెప్పు</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>గవ్వలు నిష్పాక్షికమేనా?</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>తర్వాతి ఆట</translation>
    </message>
    <message>
        <source>Does %1 give up?</source>
        <translation>%1 ఓటమి ఒప్పుకుంటారా?</translation>
    </message>
    <message>
        <source>The game ends now, and %1 wins.</source>
        <translation>ఆట ఇప్పుడే ముగుస్తుంది, %1 గెలుస్తారు.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>ఓటమి ఒప్పుకో</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ఆటను భద్రపరచు</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>ఆట %1</translation>
    </message>
    <message>
        <source>The board in words</source>
        <translation>మాటల్లో పటం</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionKeeper</name>
    <message>
        <source>Print &amp;worksheets…</source>
        <translation>వర్క్‌షీట్లు ముద్రించు…</translation>
    </message>
    <message>
        <source>&amp;Change this position</source>
        <translation>ఈ స్థితిని మార్చు</translation>
    </message>
    <message>
        <source>&amp;Save this position as a file…</source>
        <translation>ఈ స్థితిని ఫైల్‌గా భద్రపరచు…</translation>
    </message>
    <message>
        <source>&amp;Add a position from a file…</source>
        <translation>ఫైల్ నుంచి స్థితిని చేర్చు…</translation>
    </message>
    <message>
        <source>&amp;Delete this position…</source>
        <translation>ఈ స్థితిని తొలగించు…</translation>
    </message>
    <message>
        <source>A position is missing from the list</source>
        <translation>జాబితాలో ఒక స్థితి లేదు</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>ఏదీ భద్రపరచలేదు</translation>
    </message>
    <message>
        <source>Add a position from a file</source>
        <translation>ఫైల్ నుంచి స్థితిని చేర్చు</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>ఆ ఫైల్‌ను తెరవడం కుదరలేదు</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>స్థితిని భద్రపరచు</translation>
    </message>
    <message>
        <source>The position is saved</source>
        <translation>స్థితి భద్రమైంది</translation>
    </message>
    <message>
        <source>Delete this position for good?</source>
        <translation>ఈ స్థితిని శాశ్వతంగా తొలగించాలా?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>తొలగించు</translation>
    </message>
    <message>
        <source>The position was not deleted</source>
        <translation>స్థితిని తొలగించలేదు</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>స్థితి %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionsPage</name>
    <message>
        <source>Hide the answer</source>
        <translation>జవాబు దాచు</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>జవాబు చూపు</translation>
    </message>
</context>
<context>
    <name>vimanam::Practice</name>
    <message>
        <source>Your practice is not saved until this file is mended or removed: %1</source>
        <translation>ఈ ఫైల్‌ను సరిచేసే లేదా తీసేసే వరకు మీ సాధన భద్రం కాదు: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PractiseFeature</name>
    <message>
        <source>Pra&amp;ctise</source>
        <translation>సాధన</translation>
    </message>
    <message>
        <source>Your practice cannot be read</source>
        <translation>మీ సాధనను చదవడం కుదరలేదు</translation>
    </message>
</context>
<context>
    <name>vimanam::PractisePage</name>
    <message>
        <source>My own mistakes</source>
        <translation>నా సొంత తప్పులు</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>రకరకాల పజిళ్లు</translation>
    </message>
    <message>
        <source>Making a cut</source>
        <translation>చంపడం</translation>
    </message>
    <message>
        <source>Bringing coins in</source>
        <translation>పావులను దించడం</translation>
    </message>
    <message>
        <source>Staying safe</source>
        <translation>సురక్షితంగా ఉండటం</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>వేటాడటం</translation>
    </message>
    <message>
        <source>Waiting for the gate</source>
        <translation>ద్వారం కోసం ఆగడం</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>పండించడం</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>మళ్లీ ప్రయత్నించు</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>సాధన</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>తిరిగి సమీక్షకు</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>మరో రౌండ్</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>తర్వాత</translation>
    </message>
    <message>
        <source>Your games are being looked through…</source>
        <translation>మీ ఆటలను పరిశీలిస్తున్నాం…</translation>
    </message>
    <message>
        <source>You found %1 of %2 at the first try.</source>
        <translation>మొదటి ప్రయత్నంలోనే %2లో %1 కనుక్కున్నారు.</translation>
    </message>
    <message>
        <source>Well done! Play another round, or pick something else above.</source>
        <translation>శభాష్! మరో రౌండ్ ఆడండి, లేదా పైన వేరేది ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next round.</source>
        <translation>మీరు తప్పినవి తర్వాతి రౌండ్‌లో మళ్లీ వస్తాయి.</translation>
    </message>
    <message>
        <source>You missed this one. Here it is again.</source>
        <translation>ఇది మీరు తప్పారు. ఇదిగో మళ్లీ.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>స్థితి %1 / %2</translation>
    </message>
    <message>
        <source>You are %1, and you threw %2. Which move is best?</source>
        <translation>మీది %1 పక్షం, మీకు %2 పడింది. ఏ ఎత్తు అన్నిటికంటే మంచిది?</translation>
    </message>
    <message>
        <source>Your games have no new mistakes to practise, so here are puzzles.</source>
        <translation>మీ ఆటల్లో సాధన చేయడానికి కొత్త తప్పులు లేవు, కాబట్టి ఇవిగో పజిళ్లు.</translation>
    </message>
    <message>
        <source>Pick a move on the board or below, or press its number.</source>
        <translation>పటంపై లేదా కింద ఒక ఎత్తును ఎంచుకోండి, లేదా దాని సంఖ్య నొక్కండి.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite. Move %1 gives up %n point(s) of your chance to win.</source>
        <translation>
            <numerusform>అది కాదు. ఎత్తు %1తో మీరు గెలిచే అవకాశంలో %n పాయింట్ పోతుంది.</numerusform>
            <numerusform>అది కాదు. ఎత్తు %1తో మీరు గెలిచే అవకాశంలో %n పాయింట్లు పోతాయి.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you found it!</source>
        <translation>అవును, కనుక్కున్నారు!</translation>
    </message>
    <message>
        <source>Move %1 is good enough.</source>
        <translation>ఎత్తు %1 కూడా సరిపోతుంది.</translation>
    </message>
    <message>
        <source>Pick one of the numbered moves.</source>
        <translation>సంఖ్యలు ఉన్న ఎత్తుల్లో ఒకటి ఎంచుకోండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::PredictStep</name>
    <message>
        <source>Hands up for %1</source>
        <translation>%1 కోసం లేచిన చేతులు</translation>
    </message>
    <message>
        <source>One more hand for %1</source>
        <translation>%1 కోసం ఒక చేయి పెంచు</translation>
    </message>
    <message>
        <source>One hand fewer for %1</source>
        <translation>%1 కోసం ఒక చేయి తగ్గించు</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>అంచనా</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>ఏ పందెం ఎక్కువగా పడుతుంది?</translation>
    </message>
</context>
<context>
    <name>vimanam::PreferencesFeature</name>
    <message>
        <source>&amp;Speed</source>
        <translation>వేగం</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>నెమ్మదిగా</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>మామూలుగా</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>వేగంగా</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>తక్షణం</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>రంగులు</translation>
    </message>
    <message>
        <source>&amp;Cloth</source>
        <translation>వస్త్రం</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ముదురు</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>ప్రొజెక్టర్</translation>
    </message>
    <message>
        <source>&amp;Mark the moves on the board</source>
        <translation>పటంపై ఎత్తులను గుర్తించు</translation>
    </message>
    <message>
        <source>Show &amp;arrows on the route</source>
        <translation>దారిలో బాణాలు చూపు</translation>
    </message>
    <message>
        <source>Show the chances to &amp;win</source>
        <translation>గెలిచే అవకాశాలు చూపు</translation>
    </message>
    <message>
        <source>Show the table of t&amp;hrows</source>
        <translation>పందేల పట్టిక చూపు</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>శబ్దాలు వినిపించు</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>పెద్ద అక్షరాలు</translation>
    </message>
    <message>
        <source>Less mot&amp;ion</source>
        <translation>తక్కువ కదలిక</translation>
    </message>
    <message>
        <source>Throw &amp;for me</source>
        <translation>నా బదులు పందెం వేయి</translation>
    </message>
    <message>
        <source>&amp;Move for me when there is no choice</source>
        <translation>ఒకే ఎత్తు ఉంటే నా బదులు జరుపు</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>భాష…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>అభీష్టాలు…</translation>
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
        <translation>లెటర్</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>రంగు</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>నలుపు-తెలుపు</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>నియమాలు</translation>
    </message>
    <message>
        <source>A board with pieces</source>
        <translation>పావులతో పటం</translation>
    </message>
    <message>
        <source>A tally sheet</source>
        <translation>గణన పత్రం</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>వర్క్‌షీట్లు</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>వర్క్‌షీట్ల జవాబులు</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>మనుషుల అమ్దావాద్</translation>
    </message>
    <message>
        <source>The pack for lesson %1</source>
        <translation>పాఠం %1 ప్యాక్</translation>
    </message>
    <message>
        <source>Tick the positions to print. Their answers are a separate choice under Print.</source>
        <translation>ముద్రించాల్సిన స్థితులను టిక్ చేయండి. వాటి జవాబులు ‘ముద్రించు’లో వేరే ఎంపికగా ఉన్నాయి.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>పేజీ %1 / %2</translation>
    </message>
    <message>
        <source>Save as a PDF</source>
        <translation>PDFగా భద్రపరచు</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF పత్రాలు</translation>
    </message>
    <message>
        <source>This computer has no printer</source>
        <translation>ఈ కంప్యూటర్‌కు ప్రింటర్ లేదు</translation>
    </message>
    <message>
        <source>Save the page as a PDF, and print it on a computer that has one.</source>
        <translation>పేజీని PDFగా భద్రపరిచి, ప్రింటర్ ఉన్న కంప్యూటర్‌లో ముద్రించండి.</translation>
    </message>
    <message>
        <source>We asked for it to be printed. If nothing comes out, save a PDF.</source>
        <translation>ముద్రణకు పంపాం. ఏమీ రాకపోతే PDFగా భద్రపరచండి.</translation>
    </message>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>ముద్రించడం కుదరలేదు. PDFగా భద్రపరిచి చూడండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::PrintFeature</name>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>ముద్రించు లేదా PDFగా భద్రపరచు…</translation>
    </message>
    <message>
        <source>Save a p&amp;icture of the board</source>
        <translation>పటం బొమ్మను భద్రపరచు</translation>
    </message>
    <message>
        <source>As &amp;PNG, for slides and documents…</source>
        <translation>PNGగా, స్లైడ్లు, పత్రాల కోసం…</translation>
    </message>
    <message>
        <source>As &amp;SVG, sharp at any size…</source>
        <translation>SVGగా, ఏ పరిమాణంలోనైనా స్పష్టంగా…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG బొమ్మలు</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG చిత్రాలు</translation>
    </message>
    <message>
        <source>The picture is saved</source>
        <translation>బొమ్మ భద్రమైంది</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>పటం బొమ్మను భద్రపరచు</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>స్థితి</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionDialog</name>
    <message>
        <source>Call the sides %1. The board will show the step numbers of %2.</source>
        <translation>పక్షాలను %1 అని పిలవండి. పటం %2 అడుగుల సంఖ్యలను చూపిస్తుంది.</translation>
    </message>
    <message>
        <source>This is the exact risk from the next throw. %1</source>
        <translation>తర్వాతి పందెం నుంచి కచ్చితమైన ముప్పు ఇది. %1</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>ముందు ఇక్కడ ఏదైనా టైప్ చేయండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionView</name>
    <message>
        <source>The question</source>
        <translation>ప్రశ్న</translation>
    </message>
</context>
<context>
    <name>vimanam::RankingDialog</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n అడుగు</numerusform>
            <numerusform>%n అడుగులు</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>విజేత: %1!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1 గెలుపును పంచుకున్నారు!</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewFeature</name>
    <message>
        <source>&amp;Review the game</source>
        <translation>ఆటను సమీక్షించు</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewPanel</name>
    <message>
        <source>Every move is being weighed…</source>
        <translation>ప్రతి ఎత్తునూ పరిశీలిస్తున్నాం…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>రద్దు</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>మూసివేయి</translation>
    </message>
    <message>
        <source>In points</source>
        <translation>పాయింట్లలో</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>అదృష్టం</translation>
    </message>
    <message>
        <source>Weak moves</source>
        <translation>బలహీన ఎత్తులు</translation>
    </message>
    <message>
        <source>%1, throw %2: %3</source>
        <translation>%1, %2వ పందెం: %3</translation>
    </message>
    <message>
        <source>Nobody made a big mistake.</source>
        <translation>ఎవరూ పెద్ద తప్పు చేయలేదు.</translation>
    </message>
    <message>
        <source>These moves mattered most.</source>
        <translation>ఈ ఎత్తులే అన్నిటికంటే కీలకం.</translation>
    </message>
    <message>
        <source>Pick any moment on the graph to see the board then.</source>
        <translation>గ్రాఫ్‌లో ఏ క్షణాన్ని ఎంచుకున్నా అప్పటి పటం కనిపిస్తుంది.</translation>
    </message>
    <message>
        <source>Pick one below, or any moment on the graph.</source>
        <translation>కింద ఒకదాన్ని, లేదా గ్రాఫ్‌లో ఏ క్షణాన్నైనా ఎంచుకోండి.</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win.</source>
        <translation>ఒక పాయింట్ అంటే గెలిచే అవకాశం 100లో 1.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 was %n point(s) better.</source>
        <translation>
            <numerusform>ఎత్తు %2 అయితే %n పాయింట్ మెరుగు.</numerusform>
            <numerusform>ఎత్తు %2 అయితే %n పాయింట్లు మెరుగు.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 was played, and gave up %n point(s). Can you find a better move?</source>
        <translation>
            <numerusform>ఎత్తు %1 వేశారు, దానితో %n పాయింట్ పోయింది. ఇంకా మంచి ఎత్తు కనుక్కోగలరా?</numerusform>
            <numerusform>ఎత్తు %1 వేశారు, దానితో %n పాయింట్లు పోయాయి. ఇంకా మంచి ఎత్తు కనుక్కోగలరా?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is throw %1.</source>
        <translation>ఇది %1వ పందెం.</translation>
    </message>
    <message>
        <source>The chance of %1 was %2.</source>
        <translation>అప్పుడు %1 అవకాశం %2.</translation>
    </message>
</context>
<context>
    <name>vimanam::RiskPanel</name>
    <message>
        <source>Risk with extra throws</source>
        <translation>అదనపు పందేలతో ముప్పు</translation>
    </message>
    <message>
        <source>Risk from one throw</source>
        <translation>ఒక్క పందెంతో ముప్పు</translation>
    </message>
    <message>
        <source>Counting the ways…</source>
        <translation>విధాలను లెక్కిస్తున్నాం…</translation>
    </message>
    <message>
        <source>No piece of this side is in danger.</source>
        <translation>ఈ పక్షంలో ఏ పావుకూ ముప్పు లేదు.</translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>ఏ పావుకూ ముప్పు లేదు.</translation>
    </message>
</context>
<context>
    <name>vimanam::Saver</name>
    <message>
        <source>your game</source>
        <translation>మీ ఆట</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n ఆట</numerusform>
            <numerusform>%n ఆటలు</numerusform>
        </translation>
    </message>
    <message>
        <source>your class</source>
        <translation>మీ తరగతి</translation>
    </message>
    <message>
        <source>your results</source>
        <translation>మీ ఫలితాలు</translation>
    </message>
    <message>
        <source>your settings</source>
        <translation>మీ సెట్టింగులు</translation>
    </message>
    <message>
        <source>We could not save %1.</source>
        <translation>%1 భద్రపరచలేకపోయాం.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatCard</name>
    <message>
        <source>Change who plays.</source>
        <translation>ఎవరు ఆడాలో మార్చండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatEditor</name>
    <message>
        <source>The colour of player %1</source>
        <translation>ఆటగాడు %1 రంగు</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>ఆటగాడు %1 పేరు</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>ఆటగాడు %1గా ఎవరు ఆడతారు</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>కంప్యూటర్: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::Settings</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>మరో విండో ఈ ఫైల్‌ను వాడుతోంది.</translation>
    </message>
    <message>
        <source>The computer’s folder for temporary files cannot be used.</source>
        <translation>కంప్యూటర్‌లోని తాత్కాలిక ఫైళ్ల ఫోల్డర్‌ను వాడటం కుదరలేదు.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetDialog</name>
    <message>
        <source>Look at the marks, and change any that are wrong.</source>
        <translation>గుర్తులను చూసి, తప్పుగా ఉన్నవి మార్చండి.</translation>
    </message>
    <message>
        <source>The marks are right</source>
        <translation>గుర్తులు సరైనవే</translation>
    </message>
    <message>
        <source>If it was another number, change it below.</source>
        <translation>వేరే సంఖ్య అయితే కింద మార్చండి.</translation>
    </message>
    <message numerus="yes">
        <source>It was %n shell(s)</source>
        <translation>
            <numerusform>వేసింది %n గవ్వ</numerusform>
            <numerusform>వేసినవి %n గవ్వలు</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a card</source>
        <translation>ఇది కార్డు</translation>
    </message>
    <message>
        <source>It is a group</source>
        <translation>ఇది బృందం</translation>
    </message>
    <message>
        <source>Leave it out, or cancel and mend the sheet.</source>
        <translation>దీన్ని వదిలేయండి, లేదా రద్దు చేసి షీట్‌ను సరిచేయండి.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetModel</name>
    <message>
        <source>Left out</source>
        <translation>వదిలేసినది</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>శీర్షికలు</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>కార్డు</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>బృందం</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>లెక్కించినది</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>పేరు</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 వెల్లకిల</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>మొత్తం</translation>
    </message>
    <message>
        <source>One throw</source>
        <translation>ఒక పందెం</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>ఎన్నిసార్లు</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>రకం</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>ప్రశ్న</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>ఎంపిక</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>జవాబు</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>సెకన్లు</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>నిమిషాలు</translation>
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
        <translation>అడ్డు వరుస %1 గుర్తు</translation>
    </message>
    <message>
        <source>Mark &amp;column %1 as</source>
        <translation>నిలువు వరుస %1 గుర్తు</translation>
    </message>
    <message>
        <source>This and the next ones</source>
        <translation>ఇది, దీని తర్వాతివి</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths up</source>
        <translation>0, 1, 2… వెల్లకిల</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths down</source>
        <translation>0, 1, 2… బోర్లా</translation>
    </message>
    <message>
        <source>Squares moved: 1, 2, 3… and last no mouths up</source>
        <translation>జరిగే గడులు: 1, 2, 3… చివరన సున్నా వెల్లకిల</translation>
    </message>
    <message>
        <source>One throw each</source>
        <translation>ఒక్కోదానిలో ఒక పందెం</translation>
    </message>
</context>
<context>
    <name>vimanam::SidePanel</name>
    <message numerus="yes">
        <source>The sun sets in %n turn(s).</source>
        <translation>
            <numerusform>%n వంతులో సూర్యుడు అస్తమిస్తాడు.</numerusform>
            <numerusform>%n వంతుల్లో సూర్యుడు అస్తమిస్తాడు.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun has set.</source>
        <translation>సూర్యుడు అస్తమించాడు.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>సరిచేయి</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>వెనక్కి తీయి</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>గెలుపులు %1</translation>
    </message>
</context>
<context>
    <name>vimanam::SlidePage</name>
    <message>
        <source>Time is up!</source>
        <translation>సమయం పూర్తి!</translation>
    </message>
</context>
<context>
    <name>vimanam::StartFeature</name>
    <message>
        <source>&amp;New game…</source>
        <translation>కొత్త ఆట…</translation>
    </message>
    <message>
        <source>Past &amp;games…</source>
        <translation>పాత ఆటలు…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>ఫైల్ తెరువు…</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>మొదటి తెర</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ఒక ఆటను తెరవండి</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>ఆ ఫైల్‌ను తెరవడం కుదరలేదు</translation>
    </message>
</context>
<context>
    <name>vimanam::StartPage</name>
    <message>
        <source>How to play</source>
        <translation>ఎలా ఆడాలి</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>ఉత్తమ ఎత్తు కనుక్కోండి</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>భాష</translation>
    </message>
</context>
<context>
    <name>vimanam::SummaryDialog</name>
    <message>
        <source>Place</source>
        <translation>స్థానం</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ఓటమి ఒప్పుకున్నారు.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n throw(s).</source>
        <translation>
            <numerusform>ఆటకు %n పందెం పట్టింది.</numerusform>
            <numerusform>ఆటకు %n పందేలు పట్టాయి.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo was never used.</source>
        <translation>‘వెనక్కి తీయి’ ఒక్కసారీ వాడలేదు.</translation>
    </message>
    <message numerus="yes">
        <source>Undo was used %n time(s).</source>
        <translation>
            <numerusform>‘వెనక్కి తీయి’ %n సారి వాడారు.</numerusform>
            <numerusform>‘వెనక్కి తీయి’ %n సార్లు వాడారు.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>తర్వాతి ఆట</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyModel</name>
    <message>
        <source>Group %1</source>
        <translation>బృందం %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>బృందం</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>మొత్తం</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 వెల్లకిల</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyTable</name>
    <message>
        <source>Type a number here. The name goes in the first column.</source>
        <translation>ఇక్కడ సంఖ్య టైప్ చేయండి. పేరు మొదటి నిలువు వరుసలో రాయాలి.</translation>
    </message>
</context>
<context>
    <name>vimanam::TeachFeature</name>
    <message>
        <source>Le&amp;ssons and Human Amdavad</source>
        <translation>పాఠాలు, మనుషుల అమ్దావాద్</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>పాఠాలు</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>ఆ ఫైల్‌ను తెరవడం కుదరలేదు</translation>
    </message>
</context>
<context>
    <name>vimanam::TeamEditor</name>
    <message>
        <source>Team members</source>
        <translation>జట్టు సభ్యులు</translation>
    </message>
    <message>
        <source>The members of team %1</source>
        <translation>జట్టు %1 సభ్యులు</translation>
    </message>
    <message>
        <source>Type names with commas between. They throw in turn.</source>
        <translation>పేర్లను మధ్యలో కామాలతో టైప్ చేయండి. వారు వంతులవారీగా వేస్తారు.</translation>
    </message>
    <message>
        <source>This team did not all fit in the box. It now has only the names that you see here.</source>
        <translation>ఈ జట్టు పేర్లన్నీ పెట్టెలో పట్టలేదు. ఇప్పుడు ఇక్కడ కనిపించే పేర్లే జట్టులో ఉన్నాయి.</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowStrip</name>
    <message>
        <source>What each throw does</source>
        <translation>ఏ పందెంతో ఏం జరుగుతుంది</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>%1 పడితే: %2</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>మళ్లీ వేయి</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>short for Throw again</comment>
        <translation>మళ్లీ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>జరుపు</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowsStep</name>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1 నుంచి %1 వరకు ఒక సంఖ్య టైప్ చేయండి.</translation>
    </message>
    <message>
        <source>Our class alone</source>
        <translation>మన తరగతి మాత్రమే</translation>
    </message>
    <message>
        <source>With other classes</source>
        <translation>ఇతర తరగతులతో</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>%1 పక్కన</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>మన పందేలు</translation>
    </message>
    <message>
        <source>What did we throw?</source>
        <translation>మనకు ఏం పడ్డాయి?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStep</name>
    <message>
        <source>All the columns</source>
        <translation>అన్ని నిలువు వరుసలు</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>విధాలను లెక్కించండి</translation>
    </message>
    <message>
        <source>In how many ways can the shells land with %1?</source>
        <translation>%1 వచ్చేలా గవ్వలు ఎన్ని విధాలుగా పడవచ్చు?</translation>
    </message>
    <message>
        <source>There are %3 ways in all. With fair shells, the chance of %1 is %2 in %3, or %4.</source>
        <translation>మొత్తం %3 విధాలు ఉన్నాయి. నిష్పాక్షిక గవ్వలతో %1 పడే అవకాశం %3లో %2, అంటే %4.</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>దాచు</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>అన్నీ చూపు</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n way(s)</source>
        <translation>
            <numerusform>%1: %n విధం</numerusform>
            <numerusform>%1: %n విధాలు</numerusform>
        </translation>
    </message>
    <message>
        <source>How many ways are there?</source>
        <translation>ఎన్ని విధాలు ఉన్నాయి?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStrip</name>
    <message>
        <source>Throw</source>
        <comment>a noun</comment>
        <extracomment>Over the values of the throws. Keep it short.</extracomment>
        <translation>పందెం</translation>
    </message>
    <message>
        <source>Ways in %1</source>
        <translation>%1లో విధాలు</translation>
    </message>
    <message>
        <source>In 100</source>
        <translation>100లో</translation>
    </message>
    <message>
        <source>The ways of each throw</source>
        <translation>ఒక్కో పందెం పడే విధాలు</translation>
    </message>
</context>
</TS>
