<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="gu_IN" sourcelanguage="en">
<context>
    <name>AboutPage</name>
    <message>
        <source>This page has the answers, so read it before the class comes. Each lesson’s pack has it on paper.</source>
        <translation>આ પાના પર જવાબો છે, એટલે બાળકો આવે તે પહેલાં વાંચી લો. દરેક પાઠની કિટમાં તે કાગળ પર પણ છે.</translation>
    </message>
    <message>
        <source>Minutes %1 to %2: %3</source>
        <translation>મિનિટ %1થી %2: %3</translation>
    </message>
    <message>
        <source>Two coins and a cowrie shell</source>
        <translation>બે કૂકી અને એક કોડી</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>સંસ્કરણ %1</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India, with two companions.</source>
        <translation>કૂકી અને કોડીથી રમાતી દક્ષિણ ભારતની દોડ, અને સાથે બીજી બે રમતો.</translation>
    </message>
    <message>
        <source>It is free to use and share, and it never uses the internet.</source>
        <translation>તે મફત વાપરી અને વહેંચી શકાય છે, અને તે ક્યારેય ઇન્ટરનેટ વાપરતી નથી.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>આભાર</translation>
    </message>
    <message>
        <source>The classic rules are those published by Kreedaa Kaushalya, Mysore, and the Beads rules are those published for BEAD. Amdavad and Kundalini’s Coil follow their published rules too. The pictures, sounds and words were made for this program.</source>
        <translation>પરંપરાગત નિયમો મૈસૂરના ક્રીડા કૌશલ્યએ પ્રકાશિત કરેલા છે, અને મણકાના નિયમો બીડ (BEAD) માટે પ્રકાશિત થયેલા છે. અમદાવાદ અને કુંડલિનીનું ગૂંચળું પણ પોતાના પ્રકાશિત નિયમો પ્રમાણે ચાલે છે. ચિત્રો, અવાજો અને લખાણ આ પ્રોગ્રામ માટે જ બનાવ્યાં છે.</translation>
    </message>
    <message>
        <source>It is built with Qt %1, under the GNU Lesser General Public License, version 3; CLI11, under the three-clause BSD licence; and Boost, under the Boost Software License. On Windows it plays sound with miniaudio, under the MIT No Attribution licence. It uses the Noto fonts, under the SIL Open Font License.</source>
        <translation>તે બનાવવામાં Qt %1 (GNU Lesser General Public License, સંસ્કરણ 3 હેઠળ), CLI11 (ત્રણ કલમવાળા BSD લાઇસન્સ હેઠળ) અને Boost (Boost Software License હેઠળ) વપરાયાં છે. Windows પર તે miniaudio (MIT No Attribution લાઇસન્સ હેઠળ) વડે અવાજ વગાડે છે. તે Noto ફૉન્ટ (SIL Open Font License હેઠળ) વાપરે છે.</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>અનુવાદો</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>અનુવાદો કમ્પ્યુટર મૉડલે કર્યા છે, અને તે ભાષા જેમની માતૃભાષા હોય એવા કોઈએ તે તપાસ્યા નથી.</translation>
    </message>
    <message>
        <source>To correct one, open your language’s file from the program’s “translations” folder in the free program Qt Linguist. Change the words, choose File and then Release As, and save the result in %1. Then start Vimanam again.</source>
        <translation>અનુવાદ સુધારવા માટે પ્રોગ્રામના “translations” ફોલ્ડરમાંથી તમારી ભાષાની ફાઇલ Qt Linguist નામના મફત પ્રોગ્રામમાં ખોલો. શબ્દો બદલો, File અને પછી Release As પસંદ કરો, અને બનેલી ફાઇલ %1 માં સાચવો. પછી વિમાનમ ફરી શરૂ કરો.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>લાઇસન્સ</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>%1 wins the game, and %2 does not.</source>
        <translation>%1 રમત જિતાડે છે, પણ %2 નહીં.</translation>
    </message>
    <message>
        <source>%1 opens the gate.</source>
        <translation>%1 દરવાજો ખોલે છે.</translation>
    </message>
    <message>
        <source>%1 sets the other side back further than %2 does.</source>
        <translation>%2 કરતાં %1 સામા પક્ષને વધુ પાછળ ધકેલે છે.</translation>
    </message>
    <message>
        <source>%1 brings a new %5 in, and %2 does not.</source>
        <translation>%1 વધુ એક %5 બેસાડે છે, પણ %2 નહીં.</translation>
    </message>
    <message>
        <source>%1 risks less, since %2 leaves a %5 in danger that has come further.</source>
        <translation>%1 ઓછી જોખમી છે, કારણ કે %2 વધુ આગળ પહોંચેલ %5 જોખમમાં રાખે છે.</translation>
    </message>
    <message>
        <source>%1 keeps more moves open: %3 of next throws would be lost, not %4.</source>
        <translation>%1 વધુ ચાલ ખુલ્લી રાખે છે: હવે પછીના દાવમાંથી %4ને બદલે %3 નકામા જાય.</translation>
    </message>
    <message>
        <source>%1 stays behind an opponent, to hunt it, but %2 gives up a target.</source>
        <translation>%1 શિકાર કરવા હરીફની પાછળ રહે છે, પણ %2 એક શિકાર જતો કરે છે.</translation>
    </message>
    <message>
        <source>%1 holds the front %5 back, but %2 runs it towards a shut gate.</source>
        <translation>%1 સૌથી આગળ રહેલ %5 રોકી રાખે છે, પણ %2 તેને બંધ દરવાજા તરફ દોડાવે છે.</translation>
    </message>
    <message>
        <source>%1 takes a %5 to the finish, and %2 does not.</source>
        <translation>%1 એક %5 મુકામે પહોંચાડે છે, પણ %2 નહીં.</translation>
    </message>
    <message>
        <source>%1 gains more squares than %2 does.</source>
        <translation>%2 કરતાં %1 વધુ ખાનાંનો ફાયદો કરાવે છે.</translation>
    </message>
    <message>
        <source>%1 keeps more pieces to choose from, since %2 takes a %5 out of play.</source>
        <translation>%1 પસંદગી માટે વધુ કૂકી રાખે છે, કારણ કે %2 એક %5 રમતની બહાર કાઢે છે.</translation>
    </message>
    <message>
        <source>%1 leaves fewer pieces out in the open than %2 does.</source>
        <translation>%2 કરતાં %1 ઓછી કૂકી ખુલ્લામાં છોડે છે.</translation>
    </message>
    <message>
        <source>There is no simple reason. The computer sees it by looking ahead.</source>
        <translation>આનું કોઈ સહેલું કારણ નથી. કમ્પ્યુટર આગળની ચાલો વિચારીને આ જાણે છે.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>ચાલ %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>ચાલ %1</translation>
    </message>
    <message>
        <source>This is the only move.</source>
        <translation>આ એકમાત્ર ચાલ છે.</translation>
    </message>
    <message>
        <source>Moves %1 and %2 are too close to matter.</source>
        <translation>ચાલ %1 અને %2 વચ્ચે ખાસ ફરક નથી.</translation>
    </message>
    <message>
        <source>Move %1 is best. Its chance to win is %3.</source>
        <translation>ચાલ %1 સૌથી સારી છે. તેનાથી જીતવાની શક્યતા %3 છે.</translation>
    </message>
    <message>
        <source>Move %1 is better than move %2.</source>
        <translation>ચાલ %2 કરતાં ચાલ %1 વધુ સારી છે.</translation>
    </message>
    <message>
        <source>Your chance to win is now %1. Another move would make it %2.</source>
        <translation>હવે તમારી જીતવાની શક્યતા %1 છે. બીજી એક ચાલથી તે %2 થાય.</translation>
    </message>
    <message>
        <source>That move</source>
        <translation>તે ચાલ</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>તમારી ચાલ</translation>
    </message>
</context>
<context>
    <name>AmdavadRulesWords</name>
    <message>
        <source>The race</source>
        <translation>દોડ</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, with four tokens each.</source>
        <translation>
            <numerusform>%n ખેલાડી દોડમાં ઊતરે છે, દરેક પાસે ચાર કૂકી હોય છે.</numerusform>
            <numerusform>%n ખેલાડી દોડમાં ઊતરે છે, દરેક પાસે ચાર કૂકી હોય છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens go round the outer ring, then round the inner ring the other way, and into the middle.</source>
        <translation>કૂકીઓ બહારના ઘેરામાં ફરે છે, પછી અંદરના ઘેરામાં ઊલટી દિશામાં ફરીને વચલા ખાનામાં જાય છે.</translation>
    </message>
    <message>
        <source>The first player with all four tokens in the middle wins.</source>
        <translation>જેની ચારેય કૂકી સૌથી પહેલાં વચલા ખાનામાં પહોંચે તે જીતે.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>દાવ ફેંકવો</translation>
    </message>
    <message>
        <source>Throw four shells and count the mouths that are up. None up counts 8.</source>
        <translation>ચાર કોડી ફેંકો અને ચત્તી કોડીઓ ગણો. એકેય ચત્તી ન પડે તો 8 ગણાય.</translation>
    </message>
    <message>
        <source>A 4 or an 8 earns another throw, even if you could not use it.</source>
        <translation>4 કે 8 પડે તો ફરી દાવ મળે, ભલે તમે તે વાપરી ન શક્યા હો.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row is lost, and ends your turn.</source>
        <translation>સળંગ ત્રીજી વાર 4 કે 8 પડે તો તે દાવ બળી જાય અને તમારો વારો પૂરો થાય.</translation>
    </message>
    <message>
        <source>Your earlier moves stand, and any other throw starts the count again.</source>
        <translation>તમારી પહેલાંની ચાલો કાયમ રહે છે, અને બીજો કોઈ પણ દાવ પડે તો ગણતરી નવેસરથી શરૂ થાય છે.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>ચાલવું</translation>
    </message>
    <message>
        <source>Your tokens start on the square in your colour, and move on any throw.</source>
        <translation>તમારી કૂકીઓ તમારા રંગના ખાનાથી શરૂ કરે છે, અને કોઈ પણ દાવે ચાલી શકે છે.</translation>
    </message>
    <message>
        <source>One token moves the whole throw. It may jump over any token, and share a square with your own.</source>
        <translation>આખો દાવ એક જ કૂકી ચાલે છે. તે કોઈ પણ કૂકીને કૂદી શકે, અને તમારી બીજી કૂકી સાથે એક ખાનામાં રહી શકે.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>ચાલી શકાય તો ચાલવું જ પડે. ન ચાલી શકાય તો પાસ કરવું પડે.</translation>
    </message>
    <message>
        <source>Killing</source>
        <translation>મારવું</translation>
    </message>
    <message>
        <source>Land on another player’s lone token to kill it. It goes back to its start, and you throw again.</source>
        <translation>બીજા ખેલાડીની એકલી કૂકીના ખાનામાં પહોંચીને તેને મારો. તે પોતાના શરૂઆતના ખાને પાછી જાય, અને તમને ફરી દાવ મળે.</translation>
    </message>
    <message>
        <source>Two or more tokens of one side on a square cannot be killed.</source>
        <translation>એક ખાનામાં એક જ પક્ષની બે કે વધુ કૂકી હોય તો તેમને મારી શકાતી નથી.</translation>
    </message>
    <message>
        <source>Other tokens may land beside them.</source>
        <translation>બીજી કૂકીઓ તે જ ખાનામાં તેમની બાજુમાં આવી શકે છે.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe, and so is the whole inner ring.</source>
        <translation>ફૂલવાળાં ખાનાં સલામત છે, અને અંદરનો આખો ઘેરો પણ સલામત છે.</translation>
    </message>
    <message>
        <source>Squares with a flower are safe. Only the gate protects the inner ring.</source>
        <translation>ફૂલવાળાં ખાનાં સલામત છે. અંદરના ઘેરાનું રક્ષણ ફક્ત દરવાજો કરે છે.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>દરવાજો</translation>
    </message>
    <message>
        <source>Your tokens cannot enter the inner ring until a kill opens your gate.</source>
        <translation>તમે કૂકી મારીને તમારો દરવાજો ન ખોલો ત્યાં સુધી તમારી કૂકીઓ અંદરના ઘેરામાં જઈ શકતી નથી.</translation>
    </message>
    <message>
        <source>If a kill leaves all four of your tokens on your start, your gate shuts again.</source>
        <translation>કૂકી મરવાથી તમારી ચારેય કૂકી શરૂઆતના ખાને ભેગી થાય, તો તમારો દરવાજો ફરી બંધ થાય છે.</translation>
    </message>
    <message>
        <source>At a shut gate, a token waits.</source>
        <translation>દરવાજો બંધ હોય તો કૂકી રાહ જુએ છે.</translation>
    </message>
    <message>
        <source>If every gate is shut and the sides have passed each other, every gate opens.</source>
        <translation>બધા દરવાજા બંધ હોય અને પક્ષો એકબીજાને વટાવી ગયા હોય, તો બધા દરવાજા ખૂલી જાય છે.</translation>
    </message>
    <message>
        <source>At a shut gate, a token goes round again.</source>
        <translation>દરવાજો બંધ હોય તો કૂકી ફરી આંટો મારે છે.</translation>
    </message>
    <message>
        <source>Reaching the middle</source>
        <translation>વચ્ચે પહોંચવું</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>વચલા ખાનામાં પહોંચવા કૂકીને બરાબર તેટલો જ દાવ જોઈએ.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n ખાનું ચાલો.</numerusform>
            <numerusform>%n ખાનાં ચાલો.</numerusform>
        </translation>
    </message>
    <message>
        <source>The published rules give no board. Ours is reconstructed from Chowka Bhara, of which Amdavad is the Gujarati form.</source>
        <translation>પ્રકાશિત નિયમોમાં પાટ આપેલો નથી. અમારો પાટ ચૌકા બારા પરથી બનાવ્યો છે, જેનું ગુજરાતી રૂપ અમદાવાદ છે.</translation>
    </message>
</context>
<context>
    <name>AmdavadWords</name>
    <message>
        <source>Amdavad</source>
        <translation>અમદાવાદ</translation>
    </message>
    <message>
        <source>Two to four players race to the middle square.</source>
        <translation>બેથી ચાર ખેલાડી વચલા ખાના સુધી દોડે છે.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>ખેલાડીઓની સંખ્યા</translation>
    </message>
    <message>
        <source>At a shut gate, a token</source>
        <translation>બંધ દરવાજે કૂકી</translation>
    </message>
    <message>
        <source>Goes round again</source>
        <translation>ફરી આંટો મારે</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>રાહ જુએ</translation>
    </message>
    <message>
        <source>The inner ring is</source>
        <translation>અંદરનો ઘેરો</translation>
    </message>
    <message>
        <source>Open to kills</source>
        <translation>મારવા માટે ખુલ્લો</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>સલામત</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>કોડી 100માંથી કેટલી વાર ચત્તી પડે</translation>
    </message>
    <message>
        <source>token</source>
        <translation>કૂકી</translation>
    </message>
    <message>
        <source>Kill and throw again</source>
        <translation>મારો અને ફરી ફેંકો</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>મારો</translation>
    </message>
    <message>
        <source>Reach the middle</source>
        <translation>વચ્ચે પહોંચો</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>પકવો</translation>
    </message>
    <message>
        <source>Reaches the middle.</source>
        <translation>વચ્ચે પહોંચે છે.</translation>
    </message>
    <message>
        <source>Go round again</source>
        <translation>ફરી આંટો મારો</translation>
    </message>
    <message>
        <source>Go round</source>
        <translation>ફરી આંટો</translation>
    </message>
    <message>
        <source>Goes round again.</source>
        <translation>ફરી આંટો મારે છે.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>દરવાજામાંથી જાઓ</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>દરવાજો</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>દરવાજામાંથી જાય છે.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>સલામત ખાનામાં જાઓ</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>બચો</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>સલામત ખાને પહોંચે છે.</translation>
    </message>
    <message>
        <source>Make a safe pair</source>
        <translation>સલામત જોડ બનાવો</translation>
    </message>
    <message>
        <source>Pair up</source>
        <translation>જોડ કરો</translation>
    </message>
    <message>
        <source>Makes a safe pair.</source>
        <translation>સલામત જોડ બનાવે છે.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>સલામત ખાનું છોડો</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>નીકળો</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>આગળ વધે છે.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>આગળ વધો</translation>
    </message>
    <message>
        <source>That token has finished its race.</source>
        <translation>તે કૂકીની દોડ પૂરી થઈ ગઈ છે.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>દરવાજો બંધ છે.</translation>
    </message>
    <message>
        <source>The gate is shut. Kill a token to open it.</source>
        <translation>દરવાજો બંધ છે. તેને ખોલવા એક કૂકી મારો.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>દાવ વધારે પડતો મોટો છે.</translation>
    </message>
    <message>
        <source>A token needs an exact throw to reach the middle.</source>
        <translation>વચલા ખાનામાં પહોંચવા કૂકીને બરાબર તેટલો જ દાવ જોઈએ.</translation>
    </message>
    <message>
        <source>It is the third 4 or 8.</source>
        <translation>આ ત્રીજી વાર 4 કે 8 છે.</translation>
    </message>
    <message>
        <source>A third 4 or 8 in a row ends the turn.</source>
        <translation>સળંગ ત્રીજી વાર 4 કે 8 પડે તો વારો પૂરો થાય છે.</translation>
    </message>
    <message>
        <source>This throw does not take the token to that square.</source>
        <translation>આ દાવથી કૂકી તે ખાને પહોંચતી નથી.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>હવે %1 માટે દરવાજો ખુલ્લો છે.</translation>
    </message>
    <message>
        <source>%1 is all back at the start, so that gate shuts again.</source>
        <translation>%1ની બધી કૂકી શરૂઆતના ખાને પાછી આવી, એટલે તે દરવાજો ફરી બંધ થાય છે.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no kill, so every gate opens.</source>
        <translation>એકેય કૂકી માર્યા વિના પક્ષો એકબીજાને વટાવી ગયા, એટલે બધા દરવાજા ખૂલે છે.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 પડે તો ફરી દાવ મળે છે.</translation>
    </message>
    <message>
        <source>A kill earns another throw.</source>
        <translation>કૂકી મારવાથી ફરી દાવ મળે છે.</translation>
    </message>
    <message numerus="yes">
        <source>Kills %n token(s) of %1!</source>
        <translation>
            <numerusform>%1ની %n કૂકી મારે છે!</numerusform>
            <numerusform>%1ની %n કૂકી મારે છે!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a token %n square(s).</source>
        <translation>
            <numerusform>%1, એક કૂકી %n ખાનું ચલાવો.</numerusform>
            <numerusform>%1, એક કૂકી %n ખાનાં ચલાવો.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a token on the board, or a button below.</source>
        <translation>પાટ પરની કૂકી કે નીચેનું બટન પસંદ કરો.</translation>
    </message>
    <message>
        <source>That token belongs to %1.</source>
        <translation>તે કૂકી %1ની છે.</translation>
    </message>
    <message>
        <source>%1 can never kill a token now, and so cannot win.</source>
        <translation>%1 હવે ક્યારેય કૂકી મારી નહીં શકે, એટલે જીતી નહીં શકે.</translation>
    </message>
    <message>
        <source>Careful! A third 4 or 8 in a row ends the turn.</source>
        <translation>સાવધાન! સળંગ ત્રીજી વાર 4 કે 8 પડે તો વારો પૂરો થાય છે.</translation>
    </message>
    <message>
        <source>%1 kills a token, and %2 does not.</source>
        <translation>%1 કૂકી મારે છે, પણ %2 નહીં.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a kill is %3, not %4.</source>
        <translation>%1 વધુ સલામત છે: કૂકી મરવાનું જોખમ %4ને બદલે %3 છે.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would kill a token, not %4.</source>
        <translation>%1 હરીફને વધુ ભીંસમાં લે છે: હવે પછીના દાવમાંથી %4ને બદલે %3 દાવ કૂકી મારે.</translation>
    </message>
    <message>
        <source>Tokens in the middle</source>
        <translation>વચ્ચે પહોંચેલી કૂકી</translation>
    </message>
    <message>
        <source>Tokens killed</source>
        <translation>મારેલી કૂકી</translation>
    </message>
</context>
<context>
    <name>CardBox</name>
    <message numerus="yes">
        <source>There is room for %n card(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>તમારાં પોતાનાં %n કાર્ડની જ જગ્યા છે. પહેલાં એક કાઢી નાખો.</numerusform>
            <numerusform>તમારાં પોતાનાં %n કાર્ડની જ જગ્યા છે. પહેલાં એક કાઢી નાખો.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardDialogForm</name>
    <message>
        <source>Your card</source>
        <translation>તમારું કાર્ડ</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>પ્રશ્ન</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>જવાબ</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>પ્રકાર</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>સેકન્ડ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>સાચવો</translation>
    </message>
</context>
<context>
    <name>CardsDialogForm</name>
    <message>
        <source>The cards</source>
        <translation>કાર્ડ</translation>
    </message>
    <message>
        <source>Only ticked cards are dealt. Click a card to read it, with its answer.</source>
        <translation>ખરાની નિશાનીવાળાં કાર્ડ જ અપાય છે. કાર્ડ અને તેનો જવાબ વાંચવા તેના પર ક્લિક કરો.</translation>
    </message>
    <message>
        <source>Write a card…</source>
        <translation>કાર્ડ લખો…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>બદલો…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>કાઢી નાખો…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ફાઇલ ખોલો…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>ફાઇલમાં સાચવો…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>થઈ ગયું</translation>
    </message>
</context>
<context>
    <name>ChallengeDialogForm</name>
    <message>
        <source>The time left</source>
        <translation>બાકી સમય</translation>
    </message>
    <message>
        <source>Wrong throw</source>
        <translation>ખોટો દાવ</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>બીજું કાર્ડ</translation>
    </message>
    <message>
        <source>No more cards</source>
        <translation>હવે કાર્ડ નહીં</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>જવાબ બતાવો</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>ન થયું</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>થઈ ગયું</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Mouth up</source>
        <translation>ચત્તી</translation>
    </message>
    <message>
        <source>Mouth down</source>
        <translation>ઊંધી</translation>
    </message>
    <message>
        <source>Last throw</source>
        <translation>છેલ્લો દાવ</translation>
    </message>
</context>
<context>
    <name>ChartWords</name>
    <message>
        <source>Fair shells</source>
        <translation>સમતોલ કોડીઓ</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln real throw(s)</source>
        <translation>
            <numerusform>%1: %Ln અસલી દાવ</numerusform>
            <numerusform>%1: %Ln અસલી દાવ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hand(s) up</source>
        <translation>
            <numerusform>%Ln હાથ ઊંચો</numerusform>
            <numerusform>%Ln હાથ ઊંચા</numerusform>
        </translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>આપણો વર્ગ</translation>
    </message>
    <message>
        <source>%1 classes</source>
        <translation>%1 વર્ગો</translation>
    </message>
    <message numerus="yes">
        <source>The computer: %Ln pretend throw(s)</source>
        <translation>
            <numerusform>કમ્પ્યુટર: %Ln કાલ્પનિક દાવ</numerusform>
            <numerusform>કમ્પ્યુટર: %Ln કાલ્પનિક દાવ</numerusform>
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
        <translation>આ વર્ગ</translation>
    </message>
    <message>
        <source>Everything is saved as you type. Starting the next class keeps this one.</source>
        <translation>તમે લખો તેમ બધું સચવાતું જાય છે. નવો વર્ગ શરૂ કરશો તો પણ આ વર્ગ રહેશે.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>નામ</translation>
    </message>
    <message>
        <source>For example, Class 7B</source>
        <translation>જેમ કે, ધોરણ 7-બ</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>જોડીઓ</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>બાળકો</translation>
    </message>
    <message>
        <source>Type or paste their names, with commas between.</source>
        <translation>તેમનાં નામ વચ્ચે અલ્પવિરામ મૂકીને લખો કે પેસ્ટ કરો.</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>કોડીઓ</translation>
    </message>
    <message>
        <source>Throws for each group</source>
        <translation>જૂથ દીઠ દાવ</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>બીજા વર્ગો</translation>
    </message>
    <message>
        <source>Open that class</source>
        <translation>તે વર્ગ ખોલો</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>કાઢી નાખો…</translation>
    </message>
    <message>
        <source>Start the next class</source>
        <translation>નવો વર્ગ શરૂ કરો</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>થઈ ગયું</translation>
    </message>
</context>
<context>
    <name>ClassroomPageForm</name>
    <message>
        <source>Classroom</source>
        <translation>વર્ગખંડ</translation>
    </message>
    <message>
        <source>Our game</source>
        <translation>આપણી રમત</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>સ્થિતિઓ</translation>
    </message>
    <message>
        <source>Cards…</source>
        <translation>કાર્ડ…</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>મુખ્ય સ્ક્રીન</translation>
    </message>
</context>
<context>
    <name>CoilRulesWords</name>
    <message>
        <source>The race</source>
        <translation>દોડ</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) race, each with six animals and a lion.</source>
        <translation>
            <numerusform>%n ખેલાડી દોડમાં ઊતરે છે, દરેક પાસે છ પ્રાણી અને એક સિંહ હોય છે.</numerusform>
            <numerusform>%n ખેલાડી દોડમાં ઊતરે છે, દરેક પાસે છ પ્રાણી અને એક સિંહ હોય છે.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An animal goes in along the serpent’s %n square(s) to the head, and then back out.</source>
        <translation>
            <numerusform>પ્રાણી સાપનાં %n ખાનાં પર થઈને માથા સુધી જાય છે, અને પછી પાછું બહાર આવે છે.</numerusform>
            <numerusform>પ્રાણી સાપનાં %n ખાનાં પર થઈને માથા સુધી જાય છે, અને પછી પાછું બહાર આવે છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player with most points when the sun sets wins.</source>
        <translation>સૂરજ આથમે ત્યારે જેના ગુણ સૌથી વધુ હોય તે જીતે.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>દાવ ફેંકવો</translation>
    </message>
    <message numerus="yes">
        <source>Throw %n pyramid(s) and count the white tips that point up.</source>
        <translation>
            <numerusform>%n પિરામિડ ફેંકો અને ઉપર આવેલી સફેદ અણીઓ ગણો.</numerusform>
            <numerusform>%n પિરામિડ ફેંકો અને ઉપર આવેલી સફેદ અણીઓ ગણો.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first player always starts, and nothing earns another throw.</source>
        <translation>શરૂઆત હંમેશાં પહેલો ખેલાડી કરે છે, અને ક્યારેય ફરી દાવ મળતો નથી.</translation>
    </message>
    <message>
        <source>Moving an animal</source>
        <translation>પ્રાણી ચલાવવું</translation>
    </message>
    <message>
        <source>On 1 or more, one animal moves the whole throw. It may jump over any piece.</source>
        <translation>1 કે વધુ પડે તો એક પ્રાણી આખો દાવ ચાલે છે. તે કોઈ પણ કૂકીને કૂદી શકે છે.</translation>
    </message>
    <message>
        <source>It needs an exact throw to land on the head, and another to get out.</source>
        <translation>માથા પર પહોંચવા તેને બરાબર તેટલો જ દાવ જોઈએ, અને બહાર નીકળવા માટે પણ.</translation>
    </message>
    <message>
        <source>It may join your animals or the sun, but no other piece. The head has room for one piece of each player, lions included.</source>
        <translation>તે તમારાં પ્રાણીઓ કે સૂરજ સાથે રહી શકે, પણ બીજી કોઈ કૂકી સાથે નહીં. માથા પર દરેક ખેલાડીની એક જ કૂકીની જગ્યા છે, અને સિંહ પણ તેમાં ગણાય.</translation>
    </message>
    <message>
        <source>If an animal can move, it must. If none can, you pass.</source>
        <translation>કોઈ પ્રાણી ચાલી શકે તો ચાલવું જ પડે. એકેય ન ચાલી શકે તો પાસ કરવું પડે.</translation>
    </message>
    <message>
        <source>The lion</source>
        <translation>સિંહ</translation>
    </message>
    <message>
        <source>Your lion starts on the head. On 0 you may move it 1 to 6 squares either way, or pass.</source>
        <translation>તમારો સિંહ માથા પરથી શરૂ કરે છે. 0 પડે તો તમે તેને ગમે તે દિશામાં 1થી 6 ખાનાં ચલાવી શકો, અથવા પાસ કરી શકો.</translation>
    </message>
    <message>
        <source>It takes another player’s lone animal by landing on it, but never on the head.</source>
        <translation>તે બીજા ખેલાડીના એકલા પ્રાણીના ખાનામાં પહોંચીને તેને પકડે છે, પણ માથા પર ક્યારેય નહીં.</translation>
    </message>
    <message>
        <source>It may not land on the sun, a lion, your own animals or a herd of two or more.</source>
        <translation>સૂરજ, સિંહ, તમારાં પોતાનાં પ્રાણી કે બે અથવા વધુનું ટોળું હોય તે ખાનામાં તે જઈ શકતો નથી.</translation>
    </message>
    <message>
        <source>It may go back to the head if no lion, no sun and none of your animals is there.</source>
        <translation>માથા પર કોઈ સિંહ, સૂરજ કે તમારું કોઈ પ્રાણી ન હોય તો તે ત્યાં પાછો જઈ શકે છે.</translation>
    </message>
    <message>
        <source>While the sun stands on a lion, another player’s animal can take that lion.</source>
        <translation>સૂરજ કોઈ સિંહ પર હોય ત્યારે બીજા ખેલાડીનું પ્રાણી તે સિંહને પકડી શકે છે.</translation>
    </message>
    <message>
        <source>On the head, it takes every other player’s lion at once.</source>
        <translation>માથા પર તે ત્યાંના બીજા બધા ખેલાડીઓના સિંહને એકસાથે પકડે છે.</translation>
    </message>
    <message>
        <source>The sun moves one step after every second round.</source>
        <translation>દર બીજા રાઉન્ડ પછી સૂરજ એક પગલું ચાલે છે.</translation>
    </message>
    <message>
        <source>The sun moves one step after every round.</source>
        <translation>દરેક રાઉન્ડ પછી સૂરજ એક પગલું ચાલે છે.</translation>
    </message>
    <message>
        <source>The sun moves one step after every turn.</source>
        <translation>દરેક વારા પછી સૂરજ એક પગલું ચાલે છે.</translation>
    </message>
    <message>
        <source>The sun and the score</source>
        <translation>સૂરજ અને ગુણ</translation>
    </message>
    <message>
        <source>It walks to the head and back. When it leaves the serpent, the game ends.</source>
        <translation>તે માથા સુધી જઈને પાછો આવે છે. તે સાપ પરથી ઊતરે એટલે રમત પૂરી થાય છે.</translation>
    </message>
    <message>
        <source>Score 1 for each animal out, 1 for each animal you took and 3 for each lion you took. Lose 1 for each animal still at home, so everyone starts on −6.</source>
        <translation>બહાર નીકળેલા દરેક પ્રાણીનો 1, તમે પકડેલા દરેક પ્રાણીનો 1 અને તમે પકડેલા દરેક સિંહના 3 ગુણ મળે. હજી ઘરમાં રહેલા દરેક પ્રાણીનો 1 ગુણ કપાય, એટલે સૌ −6થી શરૂ કરે છે.</translation>
    </message>
    <message>
        <source>Players with equal points share the win.</source>
        <translation>સરખા ગુણવાળા ખેલાડીઓની સહિયારી જીત થાય છે.</translation>
    </message>
    <message>
        <source>Move your lion, or pass.</source>
        <translation>તમારો સિંહ ચલાવો, અથવા પાસ કરો.</translation>
    </message>
    <message numerus="yes">
        <source>Move an animal %n square(s).</source>
        <translation>
            <numerusform>એક પ્રાણી %n ખાનું ચલાવો.</numerusform>
            <numerusform>એક પ્રાણી %n ખાનાં ચલાવો.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game was invented in 2019 for a fictional world, on the board of the ancient Egyptian game Mehen. Its author gives the serpent 60 to 100 squares. Shorter serpents are our own idea.</source>
        <translation>આ રમત 2019માં એક કાલ્પનિક દુનિયા માટે, પ્રાચીન ઇજિપ્તની રમત મેહેનના પાટ પર બનાવાઈ હતી. તેના સર્જકે સાપને 60થી 100 ખાનાં આપ્યાં છે. ટૂંકા સાપ અમારો પોતાનો વિચાર છે.</translation>
    </message>
    <message>
        <source>Move the lion</source>
        <translation>સિંહ ચલાવો</translation>
    </message>
</context>
<context>
    <name>CoilWords</name>
    <message>
        <source>Kundalini’s Coil</source>
        <translation>કુંડલિનીનું ગૂંચળું</translation>
    </message>
    <message>
        <source>Coil Race</source>
        <translation>ગૂંચળા-દોડ</translation>
    </message>
    <message>
        <source>Race animals to the head and back. Start here.</source>
        <translation>પ્રાણીઓને માથા સુધી દોડાવી પાછાં લાવો. અહીંથી શરૂ કરો.</translation>
    </message>
    <message>
        <source>Short Coil</source>
        <translation>ટૂંકું ગૂંચળું</translation>
    </message>
    <message>
        <source>A lion hunt. Few animals have time to get out.</source>
        <translation>સિંહની શિકાર-રમત. બહુ ઓછાં પ્રાણીને બહાર નીકળવાનો સમય મળે.</translation>
    </message>
    <message>
        <source>Long Coil</source>
        <translation>લાંબું ગૂંચળું</translation>
    </message>
    <message>
        <source>A long serpent and a fast sun, as it was invented.</source>
        <translation>મૂળ રમતની જેમ, લાંબો સાપ અને ઝડપી સૂરજ.</translation>
    </message>
    <message>
        <source>Number of players</source>
        <translation>ખેલાડીઓની સંખ્યા</translation>
    </message>
    <message>
        <source>Squares on the serpent (up to 50 with a slow sun)</source>
        <translation>સાપ પરનાં ખાનાં (ધીમા સૂરજ સાથે 50 સુધી)</translation>
    </message>
    <message>
        <source>Pyramid dice</source>
        <translation>પિરામિડ પાસા</translation>
    </message>
    <message>
        <source>The sun moves</source>
        <translation>સૂરજ ચાલે</translation>
    </message>
    <message>
        <source>After every turn</source>
        <translation>દરેક વારા પછી</translation>
    </message>
    <message>
        <source>After every round</source>
        <translation>દરેક રાઉન્ડ પછી</translation>
    </message>
    <message>
        <source>Slowly, every second round</source>
        <translation>ધીમે, દર બીજા રાઉન્ડે</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>સિંહ</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>હિપ્પો</translation>
    </message>
    <message>
        <source>boar</source>
        <translation>ડુક્કર</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>ઘોડો</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>કૂતરો</translation>
    </message>
    <message>
        <source>turkey</source>
        <translation>ટર્કી</translation>
    </message>
    <message>
        <source>rat</source>
        <translation>ઉંદર</translation>
    </message>
    <message>
        <source>Leave the lion where it is</source>
        <translation>સિંહને ત્યાં જ રહેવા દો</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>પાસ</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>પાસ કરે છે.</translation>
    </message>
    <message>
        <source>Take with the %2 on square %3</source>
        <translation>%2 ચલાવીને ખાના %3 પર પકડો</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>પકડો</translation>
    </message>
    <message>
        <source>The %2 takes its prey!</source>
        <translation>%2 શિકાર પકડે છે!</translation>
    </message>
    <message>
        <source>Bring the %2 out for a point</source>
        <translation>%2 બહાર કાઢીને એક ગુણ મેળવો</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>બહાર</translation>
    </message>
    <message>
        <source>The %2 is out.</source>
        <translation>%2 હવે બહાર છે.</translation>
    </message>
    <message>
        <source>Start the %2 on square %3</source>
        <translation>ખાના %3 પર %2 બેસાડો</translation>
    </message>
    <message>
        <source>The %2 starts.</source>
        <translation>%2 દોડ શરૂ કરે છે.</translation>
    </message>
    <message>
        <source>Move the %2 to the head</source>
        <translation>%2 માથા પર લઈ જાઓ</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>માથું</translation>
    </message>
    <message>
        <source>The %2 reaches the head.</source>
        <translation>%2 માથા પર પહોંચે છે.</translation>
    </message>
    <message>
        <source>Move the %2 back to square %3</source>
        <translation>%2 પાછળ ખાના %3 પર લઈ જાઓ</translation>
    </message>
    <message>
        <source>To %3</source>
        <translation>%3 પર</translation>
    </message>
    <message>
        <source>The %2 prowls to %3.</source>
        <translation>%2 દબાતે પગલે %3 પર જાય છે.</translation>
    </message>
    <message>
        <source>The %2 comes back to %3.</source>
        <translation>%2 વળતાં %3 પર આવે છે.</translation>
    </message>
    <message>
        <source>Join the %2 to a safe herd</source>
        <translation>%2 સલામત ટોળામાં ભેળવો</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>ટોળું</translation>
    </message>
    <message>
        <source>The %2 joins a herd.</source>
        <translation>%2 ટોળામાં ભળે છે.</translation>
    </message>
    <message>
        <source>Move the %2 on to square %3</source>
        <translation>%2 આગળ ખાના %3 પર લઈ જાઓ</translation>
    </message>
    <message>
        <source>The %2 goes on to %3.</source>
        <translation>%2 આગળ %3 પર જાય છે.</translation>
    </message>
    <message>
        <source>That animal is already out.</source>
        <translation>તે પ્રાણી બહાર નીકળી ગયું છે.</translation>
    </message>
    <message>
        <source>The lion is gone.</source>
        <translation>સિંહ હવે રહ્યો નથી.</translation>
    </message>
    <message>
        <source>The %2 has been taken.</source>
        <translation>%2 હરીફના કબજામાં છે.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>દાવ વધારે પડતો મોટો છે.</translation>
    </message>
    <message>
        <source>An animal needs an exact throw to get out.</source>
        <translation>બહાર નીકળવા પ્રાણીને બરાબર તેટલો જ દાવ જોઈએ.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head.</source>
        <translation>પ્રાણીએ બરાબર માથા પર જ અટકવું પડે.</translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation>રસ્તો રોકાયેલો છે.</translation>
    </message>
    <message>
        <source>A piece of the same side is in the way.</source>
        <translation>પોતાના જ પક્ષની કૂકી નડે છે.</translation>
    </message>
    <message>
        <source>Another player’s piece is in the way.</source>
        <translation>બીજા ખેલાડીની કૂકી નડે છે.</translation>
    </message>
    <message>
        <source>This throw does not take the %2 to that square.</source>
        <translation>આ દાવથી %2 તે ખાને ન પહોંચે.</translation>
    </message>
    <message>
        <source>The lion moves only when you throw 0.</source>
        <translation>0 પડે ત્યારે જ સિંહ ચાલે છે.</translation>
    </message>
    <message>
        <source>Only the lion can move when you throw 0.</source>
        <translation>0 પડે ત્યારે ફક્ત સિંહ ચાલી શકે છે.</translation>
    </message>
    <message>
        <source>The lion may not land on the sun.</source>
        <translation>સિંહ સૂરજના ખાનામાં જઈ શકતો નથી.</translation>
    </message>
    <message>
        <source>Two or more animals together are safe from a lion.</source>
        <translation>બે કે વધુ પ્રાણી સાથે હોય તો તે સિંહથી સલામત છે.</translation>
    </message>
    <message>
        <source>The lion is stuck.</source>
        <translation>સિંહ ફસાઈ ગયો છે.</translation>
    </message>
    <message>
        <source>The lion has nowhere to go.</source>
        <translation>સિંહને જવા માટે કોઈ જગ્યા નથી.</translation>
    </message>
    <message>
        <source>%1 has lost the %2.</source>
        <translation>%1 પાસે હવે %2 નથી.</translation>
    </message>
    <message>
        <source>%1, move your lion, or pass.</source>
        <translation>%1, તમારો સિંહ ચલાવો, અથવા પાસ કરો.</translation>
    </message>
    <message numerus="yes">
        <source>%1, move an animal %n square(s).</source>
        <translation>
            <numerusform>%1, એક પ્રાણી %n ખાનું ચલાવો.</numerusform>
            <numerusform>%1, એક પ્રાણી %n ખાનાં ચલાવો.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a piece or a square on the board, or a button below.</source>
        <translation>પાટ પરની કૂકી કે ખાનું, અથવા નીચેનું બટન પસંદ કરો.</translation>
    </message>
    <message>
        <source>That %2 belongs to %1.</source>
        <translation>તે કૂકી (%2) %1ની છે.</translation>
    </message>
    <message>
        <source>The sun is on the lion of %1, so an animal can take it.</source>
        <translation>સૂરજ %1ના સિંહ પર છે, એટલે કોઈ પ્રાણી તેને પકડી શકે છે.</translation>
    </message>
    <message>
        <source>%1 takes a piece, and %2 does not.</source>
        <translation>%1 કૂકી પકડે છે, પણ %2 નહીં.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of losing a piece is %3, not %4.</source>
        <translation>%1 વધુ સલામત છે: કૂકી ગુમાવવાનું જોખમ %4ને બદલે %3 છે.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would take a piece, not %4.</source>
        <translation>%1 હરીફને વધુ ભીંસમાં લે છે: હવે પછીના દાવમાંથી %4ને બદલે %3 દાવ કૂકી પકડે.</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>ગુણ: %1</translation>
    </message>
    <message>
        <source>Score: %1 · %2 at home</source>
        <translation>ગુણ: %1 · %2 ઘરમાં</translation>
    </message>
    <message>
        <source>Each animal at home counts −1.</source>
        <translation>ઘરમાં રહેલા દરેક પ્રાણીનો −1 ગણાય.</translation>
    </message>
    <message>
        <source>Animals out (1 point)</source>
        <translation>બહાર નીકળેલાં પ્રાણી (1 ગુણ)</translation>
    </message>
    <message>
        <source>Animals taken (1 point)</source>
        <translation>પકડેલાં પ્રાણી (1 ગુણ)</translation>
    </message>
    <message>
        <source>Lions taken (3 points)</source>
        <translation>પકડેલા સિંહ (3 ગુણ)</translation>
    </message>
    <message>
        <source>Still at home (−1 point)</source>
        <translation>હજી ઘરમાં (−1 ગુણ)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>ગુણ</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Squares moved</source>
        <translation>ચાલેલાં ખાનાં</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>ચત્તી કોડી</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The computer has not learnt %1 yet. Only random and greedy can play it.</source>
        <translation>કમ્પ્યુટર હજી %1 શીખ્યું નથી. ફક્ત random અને greedy તે રમી શકે છે.</translation>
    </message>
    <message>
        <source>The network is for another game.</source>
        <translation>આ નેટવર્ક બીજી રમત માટેનું છે.</translation>
    </message>
    <message>
        <source>The network has a weight that is not a number.</source>
        <translation>નેટવર્કનો એક ભારાંક સંખ્યા નથી.</translation>
    </message>
    <message>
        <source>This is not a network.</source>
        <translation>આ નેટવર્ક નથી.</translation>
    </message>
    <message>
        <source>The network is of version %1, not %2.</source>
        <translation>નેટવર્કનું સંસ્કરણ %1 છે, %2 નહીં.</translation>
    </message>
    <message>
        <source>The network is not as long as it says.</source>
        <translation>નેટવર્કની લંબાઈ તેમાં જણાવ્યા પ્રમાણે નથી.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a speed. Use one of: %2.</source>
        <translation>&quot;%1&quot; કોઈ ઝડપ નથી. આમાંથી એક વાપરો: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a language. Use one of: %2.</source>
        <translation>&quot;%1&quot; કોઈ ભાષા નથી. આમાંથી એક વાપરો: %2.</translation>
    </message>
    <message>
        <source>Give --pack a file whose name ends in .pdf.</source>
        <translation>--pack સાથે એવી ફાઇલ આપો જેના નામને અંતે .pdf હોય.</translation>
    </message>
    <message>
        <source>A pack has its lesson&apos;s own rules. Leave out the game&apos;s file, --rules, --set and --players.</source>
        <translation>કિટમાં તેના પાઠના જ નિયમો હોય છે. રમતની ફાઇલ, --rules, --set અને --players ન આપો.</translation>
    </message>
    <message>
        <source>--lesson takes a number from 1 to %1.</source>
        <translation>--lesson સાથે 1થી %1 સુધીની સંખ્યા આપો.</translation>
    </message>
    <message>
        <source>%1 Use --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help or --version.</source>
        <translation>%1 --rules, --set, --players, --seed, --speed, --classroom, --continue, --language, --pack, --open, --help અથવા --version વાપરો.</translation>
    </message>
    <message>
        <source>Name one file at most, not %1.</source>
        <translation>વધુમાં વધુ એક ફાઇલ આપો, %1 નહીં.</translation>
    </message>
    <message>
        <source>A file has its own rules, players and seed. Leave out the file, or --rules, --set, --players and --seed.</source>
        <translation>ફાઇલમાં તેના પોતાના નિયમો, ખેલાડીઓ અને સીડ હોય છે. કાં તો ફાઇલ ન આપો, કાં તો --rules, --set, --players અને --seed ન આપો.</translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Squares moved</source>
        <translation>ચાલેલાં ખાનાં</translation>
    </message>
    <message>
        <source>never</source>
        <translation>ક્યારેય નહીં</translation>
    </message>
    <message>
        <source>almost never</source>
        <translation>લગભગ ક્યારેય નહીં</translation>
    </message>
    <message>
        <source>Average move</source>
        <translation>સરેરાશ ચાલ</translation>
    </message>
    <message>
        <source>%1 squares</source>
        <translation>%1 ખાનાં</translation>
    </message>
    <message>
        <source>With %1 the average move is %2 squares.</source>
        <translation>%1 વડે સરેરાશ ચાલ %2 ખાનાં છે.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s): %1</source>
        <translation>
            <numerusform>%n ખાનું: %1</numerusform>
            <numerusform>%n ખાનાં: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>There is no display to open a window on, so start the game from a desktop, or use vimanam-cli here.</source>
        <translation>વિન્ડો ખોલવા માટે કોઈ ડિસ્પ્લે નથી, એટલે રમત ડેસ્કટૉપ પરથી શરૂ કરો, અથવા અહીં vimanam-cli વાપરો.</translation>
    </message>
    <message>
        <source>The window cannot be opened. Qt says: %1</source>
        <translation>વિન્ડો ખૂલી શકતી નથી. Qt કહે છે: %1</translation>
    </message>
    <message>
        <source>Vimanam cannot start</source>
        <translation>વિમાનમ શરૂ થઈ શકતું નથી</translation>
    </message>
</context>
<context>
    <name>EditorPageForm</name>
    <message>
        <source>The board</source>
        <translation>પાટ</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>સ્થિતિ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>રમત</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ખેલાડીઓ</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>કૂકી</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>જગ્યા</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>કોનો વારો</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>હવેનો દાવ</translation>
    </message>
    <message>
        <source>Open gates</source>
        <translation>ખુલ્લા દરવાજા</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>સૂરજ</translation>
    </message>
    <message>
        <source>Extra throws</source>
        <translation>વધારાના દાવ</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>નવેસરથી</translation>
    </message>
    <message>
        <source>Save a file…</source>
        <translation>ફાઇલ સાચવો…</translation>
    </message>
    <message>
        <source>Keep it as a question…</source>
        <translation>પ્રશ્ન તરીકે રાખો…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>પાછળ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>અહીંથી રમો</translation>
    </message>
</context>
<context>
    <name>EstimateWords</name>
    <message>
        <source>in every 100 landed mouth up</source>
        <translation>દર 100માંથી ચત્તી પડી</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>સમતોલ કોડીઓ</translation>
    </message>
    <message>
        <source>Our shells: %1 to %2</source>
        <translation>આપણી કોડીઓ: %1થી %2</translation>
    </message>
</context>
<context>
    <name>FairnessDialogForm</name>
    <message>
        <source>Each bar shows how often a throw came up. The line across it shows what chance predicts.</source>
        <translation>દરેક સ્તંભ બતાવે છે કે તે દાવ કેટલી વાર પડ્યો. તેના પરની આડી લીટી બતાવે છે કે શક્યતા મુજબ કેટલી વાર પડવો જોઈએ.</translation>
    </message>
    <message>
        <source>The program fixes its throws before the game begins. Undo, hints and the level cannot change them, and the computer cannot see them coming.</source>
        <translation>પ્રોગ્રામ રમત શરૂ થાય તે પહેલાં જ દાવ નક્કી કરી લે છે. “પાછું લો”, સંકેત કે સ્તરથી તે બદલાતા નથી, અને કમ્પ્યુટર તેમને અગાઉથી જોઈ શકતું નથી.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>All files (*)</source>
        <translation>બધી ફાઇલો (*)</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>કંઈ સચવાયું નથી</translation>
    </message>
    <message>
        <source>The file %1 cannot be written. %2 Try another place.</source>
        <translation>ફાઇલ %1 લખી શકાતી નથી. %2 બીજી જગ્યા અજમાવો.</translation>
    </message>
    <message>
        <source>It is saved as %1.</source>
        <translation>તે %1 નામે સચવાઈ ગયું છે.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ફાઇલ બદલી નાખવી છે?</translation>
    </message>
    <message>
        <source>There is already a file called %1 in that folder.</source>
        <translation>તે ફોલ્ડરમાં %1 નામની ફાઇલ પહેલેથી છે.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>બદલી નાખો</translation>
    </message>
    <message>
        <source>Vimanam games</source>
        <translation>વિમાનમની રમતો</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The name needs a closing quotation mark.</source>
        <translation>નામને અંતે અવતરણચિહ્ન જોઈએ.</translation>
    </message>
    <message>
        <source>This is not a Vimanam game. A game begins with &quot;%1 1&quot;.</source>
        <translation>આ વિમાનમની રમત નથી. રમત &quot;%1 1&quot; થી શરૂ થાય છે.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>આ રમત નવા વિમાનમમાં, ફૉર્મેટના સંસ્કરણ %1માં સચવાઈ છે. આ વિમાનમ સંસ્કરણ %2 સુધી વાંચે છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; મથાળું નથી. આમાંથી એક લખો અને પછી ગુરુવિરામ (:) મૂકો: %2.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>મથાળું &quot;%1&quot; બે વાર છે. એક જ રાખો.</translation>
    </message>
    <message>
        <source>The heading &quot;%1:&quot; is missing before the first throw.</source>
        <translation>પહેલા દાવ પહેલાં મથાળું &quot;%1:&quot; ખૂટે છે.</translation>
    </message>
    <message>
        <source>A seat is a player, a colour and perhaps a quoted name, as in: human gold &quot;Name&quot;</source>
        <translation>પક્ષ માટે ખેલાડી, રંગ અને જોઈએ તો અવતરણચિહ્નમાં નામ લખો, જેમ કે: human gold &quot;નામ&quot;</translation>
    </message>
    <message>
        <source>Put the member&apos;s name in quotation marks.</source>
        <translation>સભ્યનું નામ અવતરણચિહ્નમાં મૂકો.</translation>
    </message>
    <message>
        <source>Two seats have the colour %1. Give each its own.</source>
        <translation>બે પક્ષનો રંગ %1 છે. દરેકને જુદો રંગ આપો.</translation>
    </message>
    <message>
        <source>These rules have only %1 seats.</source>
        <translation>આ નિયમોમાં ફક્ત %1 પક્ષ છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number.</source>
        <translation>&quot;%1&quot; ગણતરીની સંખ્યા નથી. પૂર્ણ સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not yes or no.</source>
        <translation>&quot;%1&quot; એ yes કે no નથી.</translation>
    </message>
    <message>
        <source>A match is between two seats, not %1.</source>
        <translation>મૅચ બે પક્ષ વચ્ચે હોય, %1 વચ્ચે નહીં.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a match that is still going on. Write best of 3 or 5, and the games that each seat has won, as in: best of 3, 1-0</source>
        <translation>&quot;%1&quot; હજી ચાલુ હોય તેવી મૅચ નથી. best of 3 કે 5 લખો, અને દરેક પક્ષે જીતેલી રમતો લખો, જેમ કે: best of 3, 1-0</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Write the minutes, the moves for each card and the seconds that are left, as in: floor: 30 3 1800</source>
        <translation>&quot;%1&quot; નહીં ચાલે. મિનિટ, કાર્ડ દીઠ ચાલ અને બાકી સેકન્ડ લખો, જેમ કે: floor: 30 3 1800</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a turn. Write the seat, the throw and the move.</source>
        <translation>&quot;%1&quot; વારો નથી. પક્ષ, દાવ અને ચાલ લખો.</translation>
    </message>
    <message>
        <source>It is the turn of seat %1 here, not of seat %2.</source>
        <translation>અહીં પક્ષ %1નો વારો છે, પક્ષ %2નો નહીં.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no game.</source>
        <translation>ફાઇલ ખાલી છે, એટલે તેમાં કોઈ રમત નથી.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>ડિસ્ક ભરાઈ ગઈ છે.</translation>
    </message>
    <message>
        <source>The disk is read-only.</source>
        <translation>ડિસ્ક ફક્ત વાંચી શકાય તેવી છે.</translation>
    </message>
    <message>
        <source>The computer does not allow that file or folder to be changed.</source>
        <translation>કમ્પ્યુટર તે ફાઇલ કે ફોલ્ડર બદલવા દેતું નથી.</translation>
    </message>
    <message>
        <source>The folder is not there.</source>
        <translation>ફોલ્ડર ત્યાં નથી.</translation>
    </message>
    <message>
        <source>A file is in the place of the folder.</source>
        <translation>ફોલ્ડરની જગ્યાએ એક ફાઇલ છે.</translation>
    </message>
    <message>
        <source>Something that is not a file already has that name.</source>
        <translation>તે નામ પહેલેથી એવી કોઈ વસ્તુનું છે જે ફાઇલ નથી.</translation>
    </message>
    <message>
        <source>The name is too long for a file.</source>
        <translation>ફાઇલ માટે આ નામ બહુ લાંબું છે.</translation>
    </message>
    <message>
        <source>The computer says: %1.</source>
        <translation>કમ્પ્યુટર કહે છે: %1.</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1 MB.</source>
        <translation>ફાઇલ બહુ મોટી છે. મર્યાદા %1 MB છે.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>આ ફોલ્ડર છે, ફાઇલ નથી.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>આવી કોઈ ફાઇલ નથી.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>ફાઇલ વાંચી શકાતી નથી. તેની પરવાનગીઓ તપાસો.</translation>
    </message>
    <message>
        <source>It is open in another window or on another computer. Close it there, wait a few minutes, and try again.</source>
        <translation>તે બીજી વિન્ડોમાં કે બીજા કમ્પ્યુટર પર ખુલ્લી છે. ત્યાં બંધ કરો, થોડી મિનિટ રાહ જુઓ અને ફરી પ્રયત્ન કરો.</translation>
    </message>
</context>
<context>
    <name>FloorDialogForm</name>
    <message>
        <source>Human Amdavad</source>
        <translation>માનવ અમદાવાદ</translation>
    </message>
    <message>
        <source>Four walkers from each team stand on a board on the floor. A child throws four real shells, you type the throw, and the screen says who walks where.</source>
        <translation>દરેક ટીમમાંથી ચાર ચાલનાર જમીન પર દોરેલા પાટ પર ઊભા રહે છે. એક બાળક ચાર અસલી કોડી ફેંકે, તમે દાવ લખો, અને સ્ક્રીન કહે કે કોણે ક્યાં જવાનું છે.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>ટીમો</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>મિનિટ</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>કાર્ડ</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>તેની કિટ છાપો…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>રમત શરૂ કરો</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>રમતા રહો</translation>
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
        <translation>%1, %2 પરથી %3 પર જાઓ.</translation>
    </message>
    <message>
        <source>%1, go back from %2 to %3.</source>
        <translation>%1, %2 પરથી %3 પર પાછા જાઓ.</translation>
    </message>
    <message>
        <source>Walkers, stand on your team’s starting square.</source>
        <translation>ચાલનારાઓ, તમારી ટીમના શરૂઆતના ખાનામાં ઊભા રહો.</translation>
    </message>
    <message>
        <source>Nobody walks this time.</source>
        <translation>આ વખતે કોઈએ ચાલવાનું નથી.</translation>
    </message>
    <message>
        <source>%1, choose who walks.</source>
        <translation>%1, કોણ ચાલશે તે પસંદ કરો.</translation>
    </message>
</context>
<context>
    <name>GameBreakDialogForm</name>
    <message>
        <source>Shall we go on with the lesson?</source>
        <translation>પાઠ આગળ વધારીએ?</translation>
    </message>
    <message>
        <source>The game is kept. On a clicker, back marks the next choice and forward takes it.</source>
        <translation>રમત સચવાયેલી રહેશે. ક્લિકરમાં “પાછળ” દબાવવાથી પછીના વિકલ્પ પર નિશાની થાય છે, અને “આગળ” દબાવવાથી તે પસંદ થાય છે.</translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Cut along this line, stick the pieces on card, and then cut them out.</source>
        <translation>આ લીટી પરથી કાપો, કૂકીઓને પૂંઠા પર ચોંટાડો, અને પછી તેમને કાપી લો.</translation>
    </message>
    <message>
        <source>Our tally sheet</source>
        <translation>અમારું ગણતરી-પત્રક</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>કાર્યપત્રકો</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>કાર્યપત્રકોના જવાબો</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>માનવ અમદાવાદ</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 કેવી રીતે રમવું</translation>
    </message>
</context>
<context>
    <name>HeritagePage</name>
    <message>
        <source>A race from South India</source>
        <translation>દક્ષિણ ભારતની એક દોડ</translation>
    </message>
    <message>
        <source>Two players race six coins each, by the throw of six cowrie shells. Our classic rules are those published by Kreedaa Kaushalya, in Mysore. [1]</source>
        <translation>બે ખેલાડી છ કોડી ફેંકીને પોતપોતાની છ કૂકી દોડાવે છે. અમારા પરંપરાગત નિયમો મૈસૂરના ક્રીડા કૌશલ્યએ પ્રકાશિત કરેલા છે. [1]</translation>
    </message>
    <message>
        <source>Vimanam is played much like a game called Panchi. [2] It is said to be called Kurankattam too, and to belong to a family of games from India and Sri Lanka that run along a single track. [4]</source>
        <translation>વિમાનમ ઘણુંખરું પંચી નામની રમતની જેમ રમાય છે. [2] કહેવાય છે કે તેનું બીજું નામ કુરંકટ્ટમ છે, અને તે ભારત અને શ્રીલંકાની એક જ માર્ગ પર રમાતી રમતોના કુળની છે. [4]</translation>
    </message>
    <message>
        <source>We do not know how old it is. The number of squares on our board is reconstructed from Panchi. [5]</source>
        <translation>તે કેટલી જૂની છે તે અમે જાણતા નથી. અમારા પાટનાં ખાનાંની સંખ્યા પંચી પરથી નક્કી કરી છે. [5]</translation>
    </message>
    <message>
        <source>A peacock and plants on a cloth</source>
        <translation>કાપડ પર મોર અને છોડ</translation>
    </message>
    <message>
        <source>Cloth boards, and a king who loved games</source>
        <translation>કાપડના પાટ, અને રમતોના શોખીન રાજા</translation>
    </message>
    <message>
        <source>Some boards are made of cloth, in the colourful craft called Kalamkari. [2]</source>
        <translation>કેટલાક પાટ કાપડના હોય છે, જે કલમકારી નામની રંગબેરંગી કળાથી બને છે. [2]</translation>
    </message>
    <message>
        <source>Krishnaraja Wodeyar III, a king of Mysore, loved board games. You can see games painted on the walls of the Jaganmohan Palace there. [3]</source>
        <translation>મૈસૂરના રાજા કૃષ્ણરાજ વોડેયર ત્રીજાને પાટની રમતો બહુ ગમતી. ત્યાંના જગનમોહન મહેલની દીવાલો પર ચીતરેલી રમતો જોઈ શકાય છે. [3]</translation>
    </message>
    <message>
        <source>Two cowrie shells and two stick dice</source>
        <translation>બે કોડી અને બે લાંબા પાસા</translation>
    </message>
    <message>
        <source>Every family has its own way</source>
        <translation>દરેક કુટુંબની પોતાની રીત</translation>
    </message>
    <message>
        <source>One family plays with twelve coins a side and a pair of stick dice, so that everyone can join in. [2] You can try it: choose Family when you start a game.</source>
        <translation>એક કુટુંબ પક્ષ દીઠ બાર કૂકી અને બે લાંબા પાસાથી રમે છે, જેથી બધાં જોડાઈ શકે. [2] તમે પણ અજમાવો: રમત શરૂ કરતી વખતે “કુટુંબ” પસંદ કરો.</translation>
    </message>
    <message>
        <source>Three flowers on a cloth</source>
        <translation>કાપડ પર ત્રણ ફૂલ</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>નામ</translation>
    </message>
    <message>
        <source>A vimana can be a flying chariot, a part of a temple or, today, an aircraft. [6] We do not know why the game has this name.</source>
        <translation>વિમાન એટલે ઊડતો રથ, મંદિરનો એક ભાગ, અથવા આજે હવાઈ જહાજ. [6] રમતનું આ નામ કેમ પડ્યું તે અમે જાણતા નથી.</translation>
    </message>
    <message>
        <source>The other two games</source>
        <translation>બીજી બે રમતો</translation>
    </message>
    <message>
        <source>Amdavad follows the route of the games Chowka Bhara and Thaayam. [7]</source>
        <translation>અમદાવાદનો માર્ગ ચૌકા બારા અને તાયમ રમતો જેવો છે. [7]</translation>
    </message>
    <message>
        <source>Kundalini’s Coil is not a traditional game. It is a modern invention, made for a fictional world.</source>
        <translation>કુંડલિનીનું ગૂંચળું પરંપરાગત રમત નથી. તે એક કાલ્પનિક દુનિયા માટે બનાવાયેલી આધુનિક રમત છે.</translation>
    </message>
    <message>
        <source>Sources that we have read</source>
        <translation>અમે વાંચેલા સ્રોતો</translation>
    </message>
    <message>
        <source>Where the other facts are said to come from</source>
        <translation>બાકીની માહિતી જ્યાંથી આવી હોવાનું કહેવાય છે</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>You see</source>
        <translation>શું દેખાય</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>કેટલા ગણાય</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>શું કરવું</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>શક્યતા</translation>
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
        <translation>દાવ ફેંકો, એકમાત્ર ચાલ ચાલો, અથવા મોટું બટન દબાવો</translation>
    </message>
    <message>
        <source>1 to 9, and 0</source>
        <translation>1થી 9, અને 0</translation>
    </message>
    <message>
        <source>Pick the move, or the real throw, with that number</source>
        <translation>તે નંબરની ચાલ કે અસલી દાવ પસંદ કરો</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Up, Down</translation>
    </message>
    <message>
        <source>Look at each move in turn</source>
        <translation>એક પછી એક દરેક ચાલ જુઓ</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Play the move that you are looking at</source>
        <translation>તમે જોઈ રહ્યા છો તે ચાલ ચાલો</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>Step the game on or back, as a clicker does</source>
        <translation>ક્લિકરની જેમ રમતને આગળ કે પાછળ લઈ જાઓ</translation>
    </message>
    <message>
        <source>Any of these</source>
        <translation>આમાંની કોઈ પણ</translation>
    </message>
    <message>
        <source>Skip to the end of a throw or a move</source>
        <translation>સીધા દાવ કે ચાલના અંતે જાઓ</translation>
    </message>
    <message>
        <source>Go to the next step, or the one before</source>
        <translation>પછીના કે પહેલાંના તબક્કે જાઓ</translation>
    </message>
    <message>
        <source>Paste tallies from a spreadsheet</source>
        <translation>સ્પ્રેડશીટમાંથી ગણતરી પેસ્ટ કરો</translation>
    </message>
    <message>
        <source>Take back a change to the tallies</source>
        <translation>ગણતરીમાં કરેલો ફેરફાર પાછો લો</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next control, or the one before</source>
        <translation>પછીના કે પહેલાંના કંટ્રોલ પર જાઓ</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Press the button with the thick edge</source>
        <translation>જાડી કિનારીવાળું બટન દબાવો</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Close a page like this one, or leave a lesson or practice</source>
        <translation>આવું પાનું બંધ કરો, અથવા પાઠ કે મહાવરો છોડો</translation>
    </message>
    <message>
        <source>Go on or back in a lesson, or on a page like this one</source>
        <translation>પાઠમાં કે આવા પાના પર આગળ કે પાછળ જાઓ</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>તીરની કી</translation>
    </message>
    <message>
        <source>In classroom mode, do what Page Down and Page Up do</source>
        <translation>વર્ગખંડ મોડમાં Page Down અને Page Up જેવું જ કામ કરે છે</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Go to the menus</source>
        <translation>મેનૂ પર જાઓ</translation>
    </message>
    <message>
        <source>While you play</source>
        <translation>રમતી વખતે</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>બધે</translation>
    </message>
    <message>
        <source>In the shell lab</source>
        <translation>કોડી લૅબમાં</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>These are not saved cards. Such a file begins with &quot;%1 %2&quot;.</source>
        <translation>આ સાચવેલાં કાર્ડ નથી. એવી ફાઇલ &quot;%1 %2&quot; થી શરૂ થાય છે.</translation>
    </message>
    <message>
        <source>These cards were saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>આ કાર્ડ નવા વિમાનમમાં, ફૉર્મેટના સંસ્કરણ %1માં સચવાયાં છે. આ વિમાનમ સંસ્કરણ %2 સુધી વાંચે છે.</translation>
    </message>
    <message>
        <source>This line is not a card, its answer, or a card to skip.</source>
        <translation>આ લીટી કાર્ડ, તેનો જવાબ કે છોડી દેવાનું કાર્ડ નથી.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time for a card. Use %2 to %3 seconds.</source>
        <translation>&quot;%1&quot; કાર્ડ માટેનો સમય નથી. %2થી %3 સેકન્ડ રાખો.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of card. Use one of: %2.</source>
        <translation>&quot;%1&quot; કાર્ડનો પ્રકાર નથી. આમાંથી એક વાપરો: %2.</translation>
    </message>
    <message>
        <source>This card has no question.</source>
        <translation>આ કાર્ડમાં પ્રશ્ન નથી.</translation>
    </message>
    <message>
        <source>This card is too long. A question or an answer can have %1 letters.</source>
        <translation>આ કાર્ડ બહુ લાંબું છે. પ્રશ્ન કે જવાબમાં %1 અક્ષર સુધી આવી શકે.</translation>
    </message>
    <message>
        <source>No cards were found. Write a row for each card: its question, then its answer.</source>
        <translation>કોઈ કાર્ડ મળ્યું નથી. દરેક કાર્ડ માટે એક હરોળ લખો: પહેલાં પ્રશ્ન, પછી જવાબ.</translation>
    </message>
    <message>
        <source>This is not a saved class. A class begins with &quot;%1 %2&quot;.</source>
        <translation>આ સાચવેલો વર્ગ નથી. વર્ગ &quot;%1 %2&quot; થી શરૂ થાય છે.</translation>
    </message>
    <message>
        <source>This class was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>આ વર્ગ નવા વિમાનમમાં, ફૉર્મેટના સંસ્કરણ %1માં સચવાયો છે. આ વિમાનમ સંસ્કરણ %2 સુધી વાંચે છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; will not do. Use a whole number from %2 to %3.</source>
        <translation>&quot;%1&quot; નહીં ચાલે. %2થી %3 સુધીની પૂર્ણ સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>Put the name in quotation marks.</source>
        <translation>નામ અવતરણચિહ્નમાં મૂકો.</translation>
    </message>
    <message>
        <source>This line needs %1 counts, but it has %2.</source>
        <translation>આ લીટીમાં %1 આંકડા જોઈએ, પણ %2 છે.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; is here twice. Keep one.</source>
        <translation>મથાળું &quot;%1&quot; બે વાર છે. એક જ રાખો.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; must come before any counts.</source>
        <translation>મથાળું &quot;shells:&quot; બધા આંકડા પહેલાં આવવું જોઈએ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a heading. Use one of these, and a colon: %2.</source>
        <translation>&quot;%1&quot; મથાળું નથી. આમાંથી એક લખો અને પછી ગુરુવિરામ (:) મૂકો: %2.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no class.</source>
        <translation>ફાઇલ ખાલી છે, એટલે તેમાં કોઈ વર્ગ નથી.</translation>
    </message>
    <message>
        <source>The heading &quot;shells:&quot; is missing.</source>
        <translation>મથાળું &quot;shells:&quot; ખૂટે છે.</translation>
    </message>
    <message>
        <source>A deck needs at least one card.</source>
        <translation>થપ્પીમાં ઓછામાં ઓછું એક કાર્ડ જોઈએ.</translation>
    </message>
    <message>
        <source>Row %1, &quot;%2&quot;</source>
        <translation>હરોળ %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Column %1, &quot;%2&quot;</source>
        <translation>સ્તંભ %1, &quot;%2&quot;</translation>
    </message>
    <message>
        <source>A prepared position needs a line that begins &quot;# %1:&quot;.</source>
        <translation>તૈયાર સ્થિતિમાં &quot;# %1:&quot; થી શરૂ થતી લીટી જોઈએ.</translation>
    </message>
    <message>
        <source>After &quot;# steps:&quot; write the number of a seat.</source>
        <translation>&quot;# steps:&quot; પછી પક્ષનો નંબર લખો.</translation>
    </message>
    <message>
        <source>It may be headings, or a card.</source>
        <translation>તે મથાળાં હોઈ શકે, અથવા કાર્ડ.</translation>
    </message>
    <message>
        <source>More than one column may hold the right answer.</source>
        <translation>સાચો જવાબ એકથી વધુ સ્તંભમાં હોઈ શકે.</translation>
    </message>
    <message>
        <source>No heading says which column holds the right answer. It may be this one.</source>
        <translation>સાચો જવાબ કયા સ્તંભમાં છે તે કોઈ મથાળું કહેતું નથી. કદાચ આ સ્તંભમાં હોય.</translation>
    </message>
    <message>
        <source>It holds what followed a comma, so it is joined to the question.</source>
        <translation>તેમાં અલ્પવિરામ પછીનું લખાણ છે, એટલે તેને પ્રશ્ન સાથે જોડ્યું છે.</translation>
    </message>
    <message>
        <source>It holds no card, so it is left out.</source>
        <translation>તેમાં કોઈ કાર્ડ નથી, એટલે તેને છોડી દીધું છે.</translation>
    </message>
    <message>
        <source>It may be a title or a total, or a card.</source>
        <translation>તે શીર્ષક કે સરવાળો હોઈ શકે, અથવા કાર્ડ.</translation>
    </message>
    <message>
        <source>A comma seems to have split its text. Put the text in quotation marks.</source>
        <translation>અલ્પવિરામથી તેનું લખાણ તૂટી ગયું લાગે છે. લખાણ અવતરણચિહ્નમાં મૂકો.</translation>
    </message>
    <message>
        <source>It was read as headings.</source>
        <translation>તેને મથાળાં તરીકે વાંચ્યું છે.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>તેને છોડી દીધું છે.</translation>
    </message>
    <message>
        <source>It holds totals, so it only checks the counts.</source>
        <translation>તેમાં સરવાળા છે, એટલે તે ફક્ત આંકડા તપાસવા વપરાય છે.</translation>
    </message>
    <message>
        <source>The numbers suggest that these headings are the squares moved, with no mouths up last.</source>
        <translation>આંકડા પરથી લાગે છે કે આ મથાળાં ચાલેલાં ખાનાં છે, અને “એકેય ચત્તી નહીં” છેલ્લે છે.</translation>
    </message>
    <message>
        <source>No headings say whether the counts begin here, with 0 mouths up.</source>
        <translation>આંકડા અહીં 0 ચત્તીથી શરૂ થાય છે કે નહીં, તે કોઈ મથાળું કહેતું નથી.</translation>
    </message>
    <message>
        <source>The groups&apos; totals agree only without it, so it may not hold counts.</source>
        <translation>તેને છોડી દઈએ તો જ જૂથોના સરવાળા મળે છે, એટલે તેમાં કદાચ ગણતરીના આંકડા ન હોય.</translation>
    </message>
    <message>
        <source>These headings do not name each number of mouths up once, from 0. For six shells use 0, 1, 2, 3, 4, 5, 6.</source>
        <translation>આ મથાળાંમાં 0થી શરૂ કરીને ચત્તી કોડીની દરેક સંખ્યા એક-એક વાર આવતી નથી. છ કોડી માટે 0, 1, 2, 3, 4, 5, 6 લખો.</translation>
    </message>
    <message>
        <source>It does not have as many counts as the others. Write 0 for a throw that never came.</source>
        <translation>તેમાં બીજાં જેટલા આંકડા નથી. જે દાવ ક્યારેય ન પડ્યો તેના માટે 0 લખો.</translation>
    </message>
    <message>
        <source>It holds no counts. Write 0 in it if it is for a throw that never came.</source>
        <translation>તેમાં કોઈ આંકડા નથી. તે ક્યારેય ન પડેલા દાવ માટે હોય તો તેમાં 0 લખો.</translation>
    </message>
    <message>
        <source>Despite its name, it was counted as a group.</source>
        <translation>આવું નામ હોવા છતાં તેને જૂથ ગણ્યું છે.</translation>
    </message>
    <message>
        <source>It is named like a total, but is not the sum of the groups.</source>
        <translation>તેનું નામ સરવાળા જેવું છે, પણ તે જૂથોનો સરવાળો નથી.</translation>
    </message>
    <message>
        <source>It is the sum of other groups, so it is left out as a total.</source>
        <translation>તે બીજાં જૂથોનો સરવાળો છે, એટલે તેને સરવાળો ગણી છોડી દીધું છે.</translation>
    </message>
    <message>
        <source>It may be the headings again, or a group.</source>
        <translation>તે ફરી આવેલાં મથાળાં હોઈ શકે, અથવા જૂથ.</translation>
    </message>
    <message>
        <source>By its name it is no group, so it is left out.</source>
        <translation>નામ પરથી તે જૂથ નથી, એટલે તેને છોડી દીધું છે.</translation>
    </message>
    <message>
        <source>It holds no counts, so it is left out.</source>
        <translation>તેમાં કોઈ આંકડા નથી, એટલે તેને છોડી દીધું છે.</translation>
    </message>
    <message>
        <source>Another table seems to begin here. Keep one table in the sheet.</source>
        <translation>અહીંથી બીજું કોષ્ટક શરૂ થતું લાગે છે. શીટમાં એક જ કોષ્ટક રાખો.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; ગણતરીની સંખ્યા નથી. 0થી %2 સુધીની પૂર્ણ સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>Its numbers are worked out from the others, so it is left out.</source>
        <translation>તેના આંકડા બીજા આંકડા પરથી ગણેલા છે, એટલે તેને છોડી દીધું છે.</translation>
    </message>
    <message>
        <source>It is exactly the sum of the other groups, so it may be a total.</source>
        <translation>તે બરાબર બીજાં જૂથોના સરવાળા જેટલું છે, એટલે તે સરવાળો હોઈ શકે.</translation>
    </message>
    <message>
        <source>It is an average or what the theory expects, so it is left out.</source>
        <translation>તે સરેરાશ કે સિદ્ધાંત મુજબની ધારણા છે, એટલે તેને છોડી દીધું છે.</translation>
    </message>
    <message>
        <source>It is just the average or what the theory expects, so it may not be real throws.</source>
        <translation>તે બરાબર સરેરાશ કે સિદ્ધાંત મુજબની ધારણા જેટલું છે, એટલે તે કદાચ અસલી દાવ ન હોય.</translation>
    </message>
    <message>
        <source>It may be a group, or something worked out, such as a total.</source>
        <translation>તે જૂથ હોઈ શકે, અથવા સરવાળા જેવું ગણીને કાઢેલું કંઈક.</translation>
    </message>
    <message>
        <source>It has no heading, and is not the total of the counts.</source>
        <translation>તેને મથાળું નથી, અને તે આંકડાઓનો સરવાળો પણ નથી.</translation>
    </message>
    <message>
        <source>It may count the throws with all mouths up, or be something else.</source>
        <translation>તે બધી કોડી ચત્તી પડી હોય તેવા દાવની ગણતરી હોઈ શકે, અથવા બીજું કંઈક.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; suggests that the headings count mouths down, not up.</source>
        <translation>&quot;%1&quot; પરથી લાગે છે કે મથાળાં ચત્તી નહીં પણ ઊંધી કોડી ગણે છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one number of mouths up.</source>
        <translation>&quot;%1&quot; ચત્તી કોડીની કોઈ એક સંખ્યા નથી.</translation>
    </message>
    <message>
        <source>It could be the mouths up, or the groups&apos; numbers.</source>
        <translation>તે ચત્તી કોડીની સંખ્યા હોઈ શકે, અથવા જૂથોના નંબર.</translation>
    </message>
    <message>
        <source>It was read as headings, with &quot;%1&quot; as %2 mouths up.</source>
        <translation>તેને મથાળાં તરીકે વાંચ્યું છે, જેમાં &quot;%1&quot; એટલે %2 ચત્તી.</translation>
    </message>
    <message>
        <source>The table seems to have a column for each group, but no headings say so.</source>
        <translation>કોષ્ટકમાં દરેક જૂથનો એક સ્તંભ હોય એમ લાગે છે, પણ કોઈ મથાળું એવું કહેતું નથી.</translation>
    </message>
    <message>
        <source>These are single throws, and they do not show how many shells were thrown.</source>
        <translation>આ છૂટા દાવ છે, અને તેના પરથી કેટલી કોડી ફેંકાઈ તે ખબર પડતી નથી.</translation>
    </message>
    <message>
        <source>Its numbers start again and again, so the others may not be single throws.</source>
        <translation>તેના આંકડા વારંવાર નવેસરથી શરૂ થાય છે, એટલે બીજા આંકડા કદાચ છૂટા દાવ ન હોય.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw of %2 shells.</source>
        <translation>&quot;%1&quot; એ %2 કોડીનો દાવ નથી.</translation>
    </message>
    <message>
        <source>It may be a group&apos;s throws, or something else.</source>
        <translation>તે કોઈ જૂથના દાવ હોઈ શકે, અથવા બીજું કંઈક.</translation>
    </message>
    <message>
        <source>A class can have at most %1 groups.</source>
        <translation>વર્ગમાં વધુમાં વધુ %1 જૂથ હોઈ શકે.</translation>
    </message>
    <message>
        <source>These counts go up to %1 mouths up, but this class&apos;s go up to %2. Check the columns, or start a new class.</source>
        <translation>આ આંકડા %1 ચત્તી સુધીના છે, પણ આ વર્ગના %2 સુધીના છે. સ્તંભો તપાસો, અથવા નવો વર્ગ શરૂ કરો.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>અહીં અવતરણચિહ્ન ખૂલે છે પણ ક્યાંય બંધ થતું નથી.</translation>
    </message>
    <message>
        <source>The sheet is too wide. The limit is %1 columns.</source>
        <translation>શીટ બહુ પહોળી છે. મર્યાદા %1 સ્તંભની છે.</translation>
    </message>
    <message>
        <source>There is too much text. The limit is %1 MB.</source>
        <translation>લખાણ બહુ વધારે છે. મર્યાદા %1 MB છે.</translation>
    </message>
    <message>
        <source>The sheet is too long. The limit is %1 rows.</source>
        <translation>શીટ બહુ લાંબી છે. મર્યાદા %1 હરોળની છે.</translation>
    </message>
    <message>
        <source>This is a spreadsheet&apos;s own kind of file. Save it as CSV, and open that.</source>
        <translation>આ સ્પ્રેડશીટના પોતાના પ્રકારની ફાઇલ છે. તેને CSV તરીકે સાચવો, અને તે ખોલો.</translation>
    </message>
    <message>
        <source>No group&apos;s counts were found.</source>
        <translation>કોઈ જૂથના આંકડા મળ્યા નથી.</translation>
    </message>
    <message>
        <source>No tallies were found. Write a row for each group: its name, then its counts for 0, 1, 2... mouths up.</source>
        <translation>કોઈ ગણતરી મળી નથી. દરેક જૂથ માટે એક હરોળ લખો: પહેલાં તેનું નામ, પછી 0, 1, 2... ચત્તી માટેના તેના આંકડા.</translation>
    </message>
    <message>
        <source>Mark either counts or single throws, not both.</source>
        <translation>ગણતરીના આંકડા અથવા છૂટા દાવ, બેમાંથી એક પર જ નિશાની કરો.</translation>
    </message>
    <message>
        <source>How often a throw came needs just one throw beside it.</source>
        <translation>દાવ કેટલી વાર પડ્યો તેની બાજુમાં ફક્ત એક જ દાવ જોઈએ.</translation>
    </message>
    <message>
        <source>There are counts for %1 mouths up, but only %2 shells.</source>
        <translation>%1 ચત્તી માટેના આંકડા છે, પણ કોડી ફક્ત %2 છે.</translation>
    </message>
    <message>
        <source>Two counts are marked as %1 up. Change one of them.</source>
        <translation>બે આંકડા પર “%1 ચત્તી”ની નિશાની છે. તેમાંથી એક બદલો.</translation>
    </message>
    <message>
        <source>Its name was cut to %1 letters, which is the most.</source>
        <translation>તેનું નામ ટૂંકાવીને %1 અક્ષરનું કર્યું છે, કારણ કે એટલી જ મર્યાદા છે.</translation>
    </message>
    <message>
        <source>An earlier group has the same name. Both were counted.</source>
        <translation>અગાઉના એક જૂથનું પણ આ જ નામ છે. બંનેને ગણ્યાં છે.</translation>
    </message>
    <message>
        <source>It ends early. Its missing counts were read as 0.</source>
        <translation>તે અધૂરું છે. તેના ખૂટતા આંકડા 0 ગણ્યા છે.</translation>
    </message>
    <message>
        <source>It gives a total of %1, but its counts add up to %2.</source>
        <translation>તેમાં કુલ %1 લખ્યા છે, પણ તેના આંકડાનો સરવાળો %2 થાય છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a throw. Use a number of mouths up from 0 to %2.</source>
        <translation>&quot;%1&quot; દાવ નથી. ચત્તી કોડીની 0થી %2 સુધીની સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>A group can have at most %1 in one count.</source>
        <translation>જૂથનો કોઈ એક આંકડો વધુમાં વધુ %1 હોઈ શકે.</translation>
    </message>
    <message>
        <source>This position has too many words. A question or an answer can have %1 letters.</source>
        <translation>આ સ્થિતિમાં બહુ વધારે શબ્દો છે. પ્રશ્ન કે જવાબમાં %1 અક્ષર સુધી આવી શકે.</translation>
    </message>
    <message>
        <source>The groups&apos; names are too long to save. Use shorter ones.</source>
        <translation>જૂથોનાં નામ એટલાં લાંબાં છે કે સાચવી શકાતાં નથી. ટૂંકાં નામ રાખો.</translation>
    </message>
</context>
<context>
    <name>LabCompareForm</name>
    <message>
        <source>The chances of three kinds of dice</source>
        <translation>ત્રણ પ્રકારના પાસાની શક્યતાઓ</translation>
    </message>
    <message>
        <source>Mouth up:</source>
        <translation>ચત્તી:</translation>
    </message>
    <message>
        <source>The chance of mouth up, in percent</source>
        <translation>ચત્તી પડવાની શક્યતા, ટકામાં</translation>
    </message>
    <message>
        <source>Fair shells</source>
        <translation>સમતોલ કોડીઓ</translation>
    </message>
    <message>
        <source>Our shells</source>
        <translation>આપણી કોડીઓ</translation>
    </message>
</context>
<context>
    <name>LabComputerForm</name>
    <message>
        <source>The computer&apos;s throws</source>
        <translation>કમ્પ્યુટરના દાવ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ભૂંસો</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>ટકા</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>હિસ્સા ટકામાં બતાવો</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>સિદ્ધાંત</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>સમતોલ કોડીઓથી શું આવવું જોઈએ તે બતાવો</translation>
    </message>
</context>
<context>
    <name>LabFairForm</name>
    <message>
        <source>Our chance of mouth up</source>
        <translation>આપણી કોડી ચત્તી પડવાની શક્યતા</translation>
    </message>
    <message>
        <source>Play with our shells</source>
        <translation>આપણી કોડીથી રમો</translation>
    </message>
</context>
<context>
    <name>LabPageForm</name>
    <message>
        <source>The shell lab</source>
        <translation>કોડી લૅબ</translation>
    </message>
    <message>
        <source>Name this class, start the next or open a saved one</source>
        <translation>આ વર્ગને નામ આપો, નવો શરૂ કરો કે સાચવેલો ખોલો</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>નિકાસ…</translation>
    </message>
</context>
<context>
    <name>LabPredictForm</name>
    <message>
        <source>Our guesses</source>
        <translation>આપણાં અનુમાન</translation>
    </message>
    <message>
        <source>Type or tap the hands up</source>
        <translation>ઊંચા હાથની સંખ્યા લખો કે ટૅપ કરો</translation>
    </message>
</context>
<context>
    <name>LabThrowsForm</name>
    <message>
        <source>Each group&apos;s tallies</source>
        <translation>દરેક જૂથની ગણતરી</translation>
    </message>
    <message>
        <source>Enter goes to the next count. Escape leaves the table.</source>
        <translation>Enter પછીના આંકડા પર લઈ જાય છે. Escape કોષ્ટકની બહાર લાવે છે.</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>આપણા દાવ</translation>
    </message>
    <message>
        <source>Sheet number</source>
        <translation>પત્રક નંબર</translation>
    </message>
    <message>
        <source>Type the number on a sheet and press Enter, to go to its row</source>
        <translation>પત્રકની હરોળ પર જવા તેનો નંબર લખીને Enter દબાવો</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>પેસ્ટ</translation>
    </message>
    <message>
        <source>Open a CSV…</source>
        <translation>CSV ખોલો…</translation>
    </message>
    <message>
        <source>Remove group</source>
        <translation>જૂથ હટાવો</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>પાછું લો</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>આલેખ બતાવો</translation>
    </message>
    <message>
        <source>Other classes…</source>
        <translation>બીજા વર્ગો…</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>ટકા</translation>
    </message>
    <message>
        <source>Show shares in percent</source>
        <translation>હિસ્સા ટકામાં બતાવો</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>સિદ્ધાંત</translation>
    </message>
    <message>
        <source>Reveal what fair shells should give</source>
        <translation>સમતોલ કોડીઓથી શું આવવું જોઈએ તે બતાવો</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>કોષ્ટક બતાવો</translation>
    </message>
</context>
<context>
    <name>LabWaysForm</name>
    <message>
        <source>The patterns of the shells</source>
        <translation>કોડીઓની ગોઠવણીઓ</translation>
    </message>
    <message>
        <source>Reveal a column</source>
        <translation>એક સ્તંભ બતાવો</translation>
    </message>
    <message>
        <source>Look closer at:</source>
        <translation>નજીકથી જુઓ:</translation>
    </message>
</context>
<context>
    <name>LabWords</name>
    <message>
        <source>Our vote is a tie.</source>
        <translation>આપણા મત સરખા પડ્યા છે.</translation>
    </message>
    <message>
        <source>Our favourite guess is %1.</source>
        <translation>આપણું સૌથી માનીતું અનુમાન %1 છે.</translation>
    </message>
    <message>
        <source>Check the total of %1.</source>
        <translation>%1નો સરવાળો તપાસો.</translation>
    </message>
    <message numerus="yes">
        <source>Check the totals of %n group(s).</source>
        <translation>
            <numerusform>%n જૂથનો સરવાળો તપાસો.</numerusform>
            <numerusform>%n જૂથના સરવાળા તપાસો.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few throws to judge by. Throw some more.</source>
        <translation>નક્કી કરવા માટે આટલા દાવ બહુ ઓછા છે. હજી થોડા ફેંકો.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, which is in that range, so ours may well be fair.</source>
        <translation>સમતોલ કોડીઓ 50% આપે છે, જે આ ગાળામાં છે, એટલે આપણી કોડીઓ સમતોલ હોઈ શકે.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth up.</source>
        <translation>સમતોલ કોડીઓ 50% આપે છે, એટલે આપણી કોડીઓને ચત્તી પડવું વધુ ગમતું લાગે છે.</translation>
    </message>
    <message>
        <source>Fair shells give 50%, so ours seem to like landing mouth down.</source>
        <translation>સમતોલ કોડીઓ 50% આપે છે, એટલે આપણી કોડીઓને ઊંધી પડવું વધુ ગમતું લાગે છે.</translation>
    </message>
    <message>
        <source>But our bars have an odd shape. Did we shake well and count with care?</source>
        <translation>પણ આપણા સ્તંભોનો આકાર વિચિત્ર છે. આપણે કોડીઓ બરાબર હલાવી હતી અને ધ્યાનથી ગણી હતી?</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Our class</source>
        <translation>આપણો વર્ગ</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>જૂથ %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %Ln throw(s) · %2</source>
        <translation>
            <numerusform>%1 · %Ln દાવ · %2</numerusform>
            <numerusform>%1 · %Ln દાવ · %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>હજી સુધી %1</translation>
    </message>
    <message>
        <source>%1: %2 too few</source>
        <translation>%1: %2 ઓછા</translation>
    </message>
    <message>
        <source>%1: %2 too many</source>
        <translation>%1: %2 વધારે</translation>
    </message>
    <message numerus="yes">
        <source>We will throw %n shell(s) again and again, and count the mouths that are up.</source>
        <translation>
            <numerusform>આપણે %n કોડી વારંવાર ફેંકીશું, અને ચત્તી કોડીઓ ગણીશું.</numerusform>
            <numerusform>આપણે %n કોડી વારંવાર ફેંકીશું, અને ચત્તી કોડીઓ ગણીશું.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put your hand up for the number that you think will come most often.</source>
        <translation>તમને જે સંખ્યા સૌથી વધુ વાર આવશે એમ લાગે તેના માટે હાથ ઊંચો કરો.</translation>
    </message>
    <message numerus="yes">
        <source>Each group throws %Ln time(s).</source>
        <translation>
            <numerusform>દરેક જૂથ %Ln વાર ફેંકે છે.</numerusform>
            <numerusform>દરેક જૂથ %Ln વાર ફેંકે છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type how often each number of mouths was up, and press Enter after each count.</source>
        <translation>ચત્તી કોડીની દરેક સંખ્યા કેટલી વાર આવી તે લખો, અને દરેક આંકડા પછી Enter દબાવો.</translation>
    </message>
    <message numerus="yes">
        <source>Together we have made %Ln throw(s).</source>
        <translation>
            <numerusform>આપણે મળીને %Ln દાવ ફેંક્યો છે.</numerusform>
            <numerusform>આપણે મળીને %Ln દાવ ફેંક્યા છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no throws yet. Type them in the table first.</source>
        <translation>હજી કોઈ દાવ નથી. પહેલાં તે કોષ્ટકમાં લખો.</translation>
    </message>
    <message>
        <source>There is a tie for our commonest throw.</source>
        <translation>સૌથી વધુ વાર પડેલા દાવમાં બરાબરી થઈ છે.</translation>
    </message>
    <message>
        <source>Our commonest throw was %1.</source>
        <translation>આપણો સૌથી વધુ વાર પડેલો દાવ %1 હતો.</translation>
    </message>
    <message>
        <source>Of the %1 who guessed, %2 guessed right.</source>
        <translation>અનુમાન કરનાર %1માંથી %2નું અનુમાન સાચું પડ્યું.</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n group(s) and %1.</source>
        <translation>
            <numerusform>આમાંથી %n જૂથ અને %1 મળે છે.</numerusform>
            <numerusform>આમાંથી %n જૂથ અને %1 મળે છે.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln throw(s)</source>
        <translation>
            <numerusform>%Ln દાવ</numerusform>
            <numerusform>%Ln દાવ</numerusform>
        </translation>
    </message>
    <message>
        <source>The totals for 0 to %1 mouths up are %2.</source>
        <translation>0થી %1 ચત્તી માટેના સરવાળા %2 છે.</translation>
    </message>
    <message numerus="yes">
        <source>It replaces %n group(s) that the class already has.</source>
        <translation>
            <numerusform>તે વર્ગમાં પહેલેથી છે તે %n જૂથની જગ્યા લેશે.</numerusform>
            <numerusform>તે વર્ગમાં પહેલેથી છે તે %n જૂથની જગ્યા લેશે.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>વધુ %n</numerusform>
            <numerusform>વધુ %n</numerusform>
        </translation>
    </message>
    <message>
        <source>First check the counts of %1 in the table.</source>
        <translation>પહેલાં કોષ્ટકમાં %1ના આંકડા તપાસો.</translation>
    </message>
    <message>
        <source>Our shells landed mouth up %1 out of %2 times. Their true chance is very likely between %3 and %4.</source>
        <translation>આપણી કોડીઓ %2માંથી %1 વાર ચત્તી પડી. તેમની ખરી શક્યતા મોટે ભાગે %3 અને %4ની વચ્ચે છે.</translation>
    </message>
    <message numerus="yes">
        <source>%n stick dice</source>
        <translation>
            <numerusform>%n લાંબો પાસો</numerusform>
            <numerusform>%n લાંબા પાસા</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s)</source>
        <translation>
            <numerusform>%n કોડી</numerusform>
            <numerusform>%n કોડી</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LanguageDialogForm</name>
    <message>
        <source>Language</source>
        <translation>ભાષા</translation>
    </message>
    <message>
        <source>The translations were made by a computer model, and no native speaker has checked them.</source>
        <translation>અનુવાદો કમ્પ્યુટર મૉડલે કર્યા છે, અને તે ભાષા જેમની માતૃભાષા હોય એવા કોઈએ તે તપાસ્યા નથી.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>There is no seat &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; નામનો કોઈ પક્ષ નથી.</translation>
    </message>
    <message>
        <source>A lesson cannot &quot;%1&quot;.</source>
        <translation>પાઠમાં &quot;%1&quot; થઈ શકતું નથી.</translation>
    </message>
    <message>
        <source>These words do not fit the throw below them.</source>
        <translation>આ લખાણ તેની નીચેના દાવ સાથે બંધબેસતું નથી.</translation>
    </message>
    <message>
        <source>A chapter needs a title, and words before and after all its throws.</source>
        <translation>પ્રકરણમાં શીર્ષક જોઈએ, અને તેના બધા દાવની પહેલાં અને પછી લખાણ જોઈએ.</translation>
    </message>
    <message>
        <source>There is no lesson in %1.</source>
        <translation>%1માં કોઈ પાઠ નથી.</translation>
    </message>
</context>
<context>
    <name>LessonPageForm</name>
    <message>
        <source>The board</source>
        <translation>પાટ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>છોડો</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>દાવ</translation>
    </message>
    <message>
        <source>The throws in this lesson are scripted, not luck.</source>
        <translation>આ પાઠના દાવ પહેલેથી નક્કી કરેલા છે, નસીબથી પડતા નથી.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>પાછળ</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Round the ring</source>
        <translation>ઘેરામાં આંટો</translation>
    </message>
    <message>
        <source>Amdavad is a race to the middle. You are Gold. Your four tokens go round the outer ring, and then round the inner one.</source>
        <translation>અમદાવાદ વચલા ખાના સુધીની દોડ છે. તમે સોનેરી છો. તમારી ચાર કૂકી પહેલાં બહારના ઘેરામાં અને પછી અંદરના ઘેરામાં ફરે છે.</translation>
    </message>
    <message>
        <source>Throw the four shells, and count the mouths that are up.</source>
        <translation>ચાર કોડી ફેંકો, અને ચત્તી કોડીઓ ગણો.</translation>
    </message>
    <message>
        <source>3 mouths are up. A token can start on any throw, so move one along the arrows.</source>
        <translation>3 કોડી ચત્તી છે. કૂકી કોઈ પણ દાવે શરૂ કરી શકે છે, એટલે એક કૂકી તીરની દિશામાં ચલાવો.</translation>
    </message>
    <message>
        <source>Now Blue throws.</source>
        <translation>હવે વાદળી ફેંકે છે.</translation>
    </message>
    <message>
        <source>That blue token stands alone, and not on a safe flower. Go after it!</source>
        <translation>પેલી વાદળી કૂકી એકલી છે, અને સલામત ફૂલ પર નથી. તેનો પીછો કરો!</translation>
    </message>
    <message>
        <source>Move your token 4 squares. A 4 or an 8 earns another throw, but a third one in a row ends your turn.</source>
        <translation>તમારી કૂકી 4 ખાનાં ચલાવો. 4 કે 8 પડે તો ફરી દાવ મળે, પણ સળંગ ત્રીજી વાર પડે તો તમારો વારો પૂરો થાય.</translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>ફરી ફેંકો.</translation>
    </message>
    <message>
        <source>A 3! Land on the blue token to kill it.</source>
        <translation>3 પડ્યા! વાદળી કૂકીના ખાનામાં પહોંચીને તેને મારો.</translation>
    </message>
    <message>
        <source>The blue token goes back to its start. A kill earns another throw, and opens your gate to the inner ring.</source>
        <translation>વાદળી કૂકી પોતાના શરૂઆતના ખાને પાછી જાય છે. કૂકી મારવાથી ફરી દાવ મળે છે, અને અંદરના ઘેરાનો તમારો દરવાજો ખૂલે છે.</translation>
    </message>
    <message>
        <source>Into the middle</source>
        <translation>વચલા ખાનામાં</translation>
    </message>
    <message>
        <source>Here is the end of a game. Two blue tokens stand together on the ring, so they cannot be killed. But your gate is open. Throw.</source>
        <translation>આ એક રમતનો અંત છે. ઘેરામાં બે વાદળી કૂકી સાથે છે, એટલે તેમને મારી શકાય નહીં. પણ તમારો દરવાજો ખુલ્લો છે. ફેંકો.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 8. Go through the gate and round the inner ring.</source>
        <translation>એકેય કોડી ચત્તી નથી, એટલે 8 ગણાય. દરવાજામાંથી જઈને અંદરના ઘેરામાં ફરો.</translation>
    </message>
    <message>
        <source>The middle needs an exact throw. Throw again.</source>
        <translation>વચલા ખાના માટે બરાબર તેટલો જ દાવ જોઈએ. ફરી ફેંકો.</translation>
    </message>
    <message>
        <source>A 1 is just right. Move your last token to the middle.</source>
        <translation>બરાબર 1 જ જોઈતો હતો. તમારી છેલ્લી કૂકી વચલા ખાનામાં લઈ જાઓ.</translation>
    </message>
    <message>
        <source>You win! In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>તમે જીત્યા! ખરી રમતમાં દાવ નસીબથી પડે છે. શિખાઉ કમ્પ્યુટર સામે રમવા તૈયાર છો?</translation>
    </message>
    <message>
        <source>Animals and the sun</source>
        <translation>પ્રાણીઓ અને સૂરજ</translation>
    </message>
    <message>
        <source>You are Gold. Your six animals race along the serpent to its head, and then back out. Your lion waits on the head.</source>
        <translation>તમે સોનેરી છો. તમારાં છ પ્રાણી સાપ પર થઈને તેના માથા સુધી દોડે છે, અને પછી પાછાં બહાર આવે છે. તમારો સિંહ માથા પર રાહ જુએ છે.</translation>
    </message>
    <message>
        <source>Throw the five pyramids, and count the white tips that point up.</source>
        <translation>પાંચ પિરામિડ ફેંકો, અને ઉપર આવેલી સફેદ અણીઓ ગણો.</translation>
    </message>
    <message>
        <source>3 tips are up. Start your hippo on square 3.</source>
        <translation>3 અણી ઉપર છે. તમારો હિપ્પો ખાના 3 પર બેસાડો.</translation>
    </message>
    <message>
        <source>Each animal at home counts −1, so your score began at −6. Now it is −5.</source>
        <translation>ઘરમાં રહેલા દરેક પ્રાણીનો −1 ગણાય, એટલે શરૂઆતમાં તમારા ગુણ −6 હતા. હવે −5 છે.</translation>
    </message>
    <message>
        <source>The sun takes a step after every second round. It walks to the head and back, and when it leaves the serpent the game ends.</source>
        <translation>દર બીજા રાઉન્ડ પછી સૂરજ એક પગલું ભરે છે. તે માથા સુધી જઈને પાછો આવે છે, અને સાપ પરથી ઊતરે એટલે રમત પૂરી થાય છે.</translation>
    </message>
    <message>
        <source>The lion and the score</source>
        <translation>સિંહ અને ગુણ</translation>
    </message>
    <message>
        <source>Here is a game much later. A blue hippo stands alone near your lion. Throw.</source>
        <translation>આ રમત ઘણી આગળ વધી ગઈ છે. તમારા સિંહની નજીક એક વાદળી હિપ્પો એકલો છે. ફેંકો.</translation>
    </message>
    <message>
        <source>On a 0 your lion may move up to six squares, either way. Take the blue hippo for a point! A herd of two would be safe.</source>
        <translation>0 પડે તો તમારો સિંહ ગમે તે દિશામાં છ ખાનાં સુધી ચાલી શકે. વાદળી હિપ્પોને પકડીને એક ગુણ મેળવો! બેનું ટોળું હોત તો સલામત રહેત.</translation>
    </message>
    <message>
        <source>An animal must land exactly on the head. Your lion has left it, so there is room for your hippo.</source>
        <translation>પ્રાણીએ બરાબર માથા પર જ અટકવું પડે. તમારો સિંહ ત્યાંથી ખસી ગયો છે, એટલે તમારા હિપ્પો માટે જગ્યા છે.</translation>
    </message>
    <message>
        <source>A 2 is just right. Move your hippo to the head, where it turns round.</source>
        <translation>બરાબર 2 જ જોઈતા હતા. તમારા હિપ્પોને માથા પર લઈ જાઓ, જ્યાંથી તે પાછો વળશે.</translation>
    </message>
    <message>
        <source>Your boar has been to the head and is nearly out. It needs an exact throw too.</source>
        <translation>તમારું ડુક્કર માથા સુધી જઈ આવ્યું છે અને બહાર નીકળવામાં છે. તેને પણ બરાબર તેટલો જ દાવ જોઈએ.</translation>
    </message>
    <message>
        <source>Another 2! Bring your boar out for a point.</source>
        <translation>ફરી 2! તમારા ડુક્કરને બહાર કાઢીને એક ગુણ મેળવો.</translation>
    </message>
    <message>
        <source>Each animal still at home at the end costs a point. A lion under the sun can be taken by an animal, for three points.</source>
        <translation>અંતે ઘરમાં રહી ગયેલા દરેક પ્રાણીનો એક ગુણ કપાય છે. સૂરજ નીચેના સિંહને કોઈ પ્રાણી પકડી શકે છે, અને તેના ત્રણ ગુણ મળે છે.</translation>
    </message>
    <message>
        <source>Most points wins. In a real game the throws are luck. Are you ready for a game against the beginner computer?</source>
        <translation>જેના ગુણ સૌથી વધુ તે જીતે. ખરી રમતમાં દાવ નસીબથી પડે છે. શિખાઉ કમ્પ્યુટર સામે રમવા તૈયાર છો?</translation>
    </message>
    <message>
        <source>Shells and coins</source>
        <translation>કોડી અને કૂકી</translation>
    </message>
    <message>
        <source>Vimanam is a race. You are Gold, and your three coins wait at home in the gold circle. Get them all to the gold tray first, and you win.</source>
        <translation>વિમાનમ એક દોડ છે. તમે સોનેરી છો, અને તમારી ત્રણ કૂકી સોનેરી વર્તુળમાં, એટલે કે ઘરમાં છે. બધી કૂકી સૌથી પહેલાં સોનેરી થાળીમાં પહોંચાડો તો તમે જીતો.</translation>
    </message>
    <message>
        <source>Six shells tell you how far to go. Throw them now.</source>
        <translation>કેટલું ચાલવું તે છ કોડી કહે છે. હવે તે ફેંકો.</translation>
    </message>
    <message>
        <source>Count the shells that show their toothy mouth: 3 are up. But a coin needs a 1 or a 5 to come in, so you must pass.</source>
        <translation>જે કોડીનું દાંતાવાળું મોં ઉપર દેખાય તે ચત્તી કહેવાય. ગણો: 3 ચત્તી છે. પણ કૂકી બેસાડવા 1 કે 5 જોઈએ, એટલે તમારે પાસ કરવું પડશે.</translation>
    </message>
    <message>
        <source>Blue came in with a 1, and then moved 2. Now try again.</source>
        <translation>વાદળીએ 1થી કૂકી બેસાડી, અને પછી 2 ખાનાં ચલાવી. હવે ફરી પ્રયત્ન કરો.</translation>
    </message>
    <message>
        <source>5 mouths are up! Bring a coin in, onto your first square.</source>
        <translation>5 કોડી ચત્તી છે! તમારા પહેલા ખાના પર એક કૂકી બેસાડો.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw. The table under the board reminds you. Throw again.</source>
        <translation>1, 5, 6 કે 12 પડે તો ફરી દાવ મળે છે. પાટ નીચેનું કોષ્ટક તમને આ યાદ અપાવે છે. ફરી ફેંકો.</translation>
    </message>
    <message>
        <source>Move your coin 4 squares along the arrows.</source>
        <translation>તમારી કૂકી તીરની દિશામાં 4 ખાનાં ચલાવો.</translation>
    </message>
    <message>
        <source>The gold line shows your route: over the bridge, once round the ring, and then inside it to your tray.</source>
        <translation>સોનેરી લીટી તમારો માર્ગ બતાવે છે: પુલ પર થઈને, ઘેરાનો એક આંટો મારીને, પછી તેની અંદરથી તમારી થાળી સુધી.</translation>
    </message>
    <message>
        <source>Blue goes round the ring the other way. So the two of you will meet head-on!</source>
        <translation>વાદળી ઘેરામાં ઊલટી દિશામાં ફરે છે. એટલે તમે બંને સામસામે આવશો!</translation>
    </message>
    <message>
        <source>Cuts and the gate</source>
        <translation>કૂકી મારવી અને દરવાજો</translation>
    </message>
    <message>
        <source>Here is a game a little later. A coin that lands on the other player’s coin cuts it, and sends it home. Look out: Blue is coming!</source>
        <translation>આ રમત થોડી આગળ વધી છે. કોઈ કૂકી સામા ખેલાડીની કૂકીના ખાનામાં પહોંચે તો તેને મારીને ઘરે મોકલે છે. સાચવજો: વાદળી આવે છે!</translation>
    </message>
    <message>
        <source>Blue throws.</source>
        <translation>વાદળી ફેંકે છે.</translation>
    </message>
    <message>
        <source>Blue landed on your coin, but nothing happened. A square with a flower is safe, and nobody is cut there.</source>
        <translation>વાદળી કૂકી તમારી કૂકીના ખાનામાં આવી, પણ કંઈ ન થયું. ફૂલવાળું ખાનું સલામત છે, અને ત્યાં કોઈ કૂકી મરતી નથી.</translation>
    </message>
    <message>
        <source>Your other coin waits near the gold bar with a lock. That is your gate, and it stays shut until you have cut a coin. Throw.</source>
        <translation>તમારી બીજી કૂકી તાળાવાળી સોનેરી પટ્ટી પાસે રાહ જુએ છે. તે તમારો દરવાજો છે, અને તમે કૂકી ન મારો ત્યાં સુધી તે બંધ રહે છે. ફેંકો.</translation>
    </message>
    <message>
        <source>A 4! That blue coin is not on a flower. Land on it to cut it.</source>
        <translation>4 પડ્યા! પેલી વાદળી કૂકી ફૂલ પર નથી. તેના ખાનામાં પહોંચીને તેને મારો.</translation>
    </message>
    <message>
        <source>The blue coin goes home, and your gate is open for good. A cut also earns another throw.</source>
        <translation>વાદળી કૂકી ઘરે જાય છે, અને તમારો દરવાજો કાયમ માટે ખૂલી ગયો. કૂકી મારવાથી ફરી દાવ પણ મળે છે.</translation>
    </message>
    <message>
        <source>Now your front coin can use this 3 to go through the gate.</source>
        <translation>હવે તમારી આગલી કૂકી આ 3થી દરવાજામાંથી જઈ શકે છે.</translation>
    </message>
    <message>
        <source>Inside the ring, your coin is nearly at the end. Blue still needs a cut to open the blue gate.</source>
        <translation>ઘેરાની અંદર તમારી કૂકી છેડાની નજીક છે. પોતાનો દરવાજો ખોલવા વાદળીને કૂકી મારવાની હજી બાકી છે.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>કૂકી પકવવી</translation>
    </message>
    <message>
        <source>Two of your coins are in the tray, and the last one is close. Throw.</source>
        <translation>તમારી બે કૂકી થાળીમાં છે, અને છેલ્લી નજીક છે. ફેંકો.</translation>
    </message>
    <message>
        <source>No mouths are up, and that counts 12! Move your coin past the end and into the tray. This is called bearing off.</source>
        <translation>એકેય કોડી ચત્તી નથી, એટલે 12 ગણાય! તમારી કૂકીને છેડો વટાવીને થાળીમાં લઈ જાઓ. આને કૂકી પકવવી કહેવાય.</translation>
    </message>
    <message>
        <source>You win! In this quick game any big throw bears a coin off. In the classic game you need the exact number.</source>
        <translation>તમે જીત્યા! આ ઝડપી રમતમાં કોઈ પણ મોટા દાવથી કૂકી પાકે છે. પરંપરાગત રમતમાં બરાબર તેટલો જ દાવ જોઈએ.</translation>
    </message>
    <message>
        <source>Good choices</source>
        <translation>સારી પસંદગી</translation>
    </message>
    <message>
        <source>In a real game, you choose which coin to move. Here are three choices that come up often. Throw.</source>
        <translation>ખરી રમતમાં કઈ કૂકી ચલાવવી તે તમે પસંદ કરો છો. અહીં વારંવાર આવતી ત્રણ પસંદગીઓ છે. ફેંકો.</translation>
    </message>
    <message>
        <source>A 5! You can bring a coin in, or move your front coin. Which is better?</source>
        <translation>5 પડ્યા! તમે નવી કૂકી બેસાડી શકો, અથવા આગલી કૂકી ચલાવી શકો. શું વધુ સારું?</translation>
    </message>
    <message>
        <source>Yes, bring coins in. Only a 1 or a 5 can do it, and more coins give you more chances to cut. Throw again.</source>
        <translation>હા, કૂકીઓ બેસાડો. તે ફક્ત 1 કે 5થી જ થાય છે, અને વધુ કૂકી હોય તો મારવાની તક વધુ મળે. ફરી ફેંકો.</translation>
    </message>
    <message>
        <source>A 3. Your gate is still shut. Which coin should move?</source>
        <translation>3 પડ્યા. તમારો દરવાજો હજી બંધ છે. કઈ કૂકી ચલાવવી જોઈએ?</translation>
    </message>
    <message>
        <source>Yes. Do not run to a shut gate. A coin that waits there has gone past the coins that it could have cut.</source>
        <translation>હા. બંધ દરવાજા તરફ ન દોડો. ત્યાં રાહ જોતી કૂકી જેમને મારી શકત તે કૂકીઓને વટાવી ચૂકી હોય છે.</translation>
    </message>
    <message>
        <source>Now a blue coin is close behind you. Throw.</source>
        <translation>હવે એક વાદળી કૂકી તમારી પાછળ નજીક જ છે. ફેંકો.</translation>
    </message>
    <message>
        <source>A 2. Which move keeps you safer?</source>
        <translation>2 પડ્યા. કઈ ચાલ તમને વધુ સલામત રાખે?</translation>
    </message>
    <message>
        <source>Yes. Most throws are 2, 3 or 4. So keep off the squares that are 2 to 4 ahead of an opponent, unless they have a flower.</source>
        <translation>હા. મોટા ભાગના દાવ 2, 3 કે 4 હોય છે. એટલે હરીફથી 2થી 4 આગળનાં ખાનાંથી દૂર રહો, સિવાય કે તેમાં ફૂલ હોય.</translation>
    </message>
    <message>
        <source>Are you ready for a quick game against the beginner computer? A coach will speak up if you miss a much better move.</source>
        <translation>શિખાઉ કમ્પ્યુટર સામે ઝડપી રમત રમવા તૈયાર છો? તમે ઘણી વધુ સારી ચાલ ચૂકશો તો કોચ તમને કહેશે.</translation>
    </message>
    <message>
        <source>Getting started</source>
        <translation>શરૂઆત</translation>
    </message>
    <message>
        <source>All of Gold&apos;s coins are at home. What is the chance that Gold&apos;s next throw brings one onto the board?</source>
        <translation>સોનેરીની બધી કૂકી ઘરમાં છે. સોનેરીના હવે પછીના દાવથી એક કૂકી પાટ પર બેસે તેની શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in. Of the 64 patterns of the shells, 6 make a 1 and 6 make a 5. So the chance is 12 in 64, which is 3/16, or about 19%.</source>
        <translation>ફક્ત 1 કે 5થી કૂકી બેસે છે. કોડીઓની 64 ગોઠવણીમાંથી 6 ગોઠવણીથી 1 પડે છે અને 6 ગોઠવણીથી 5 પડે છે. એટલે શક્યતા 64માંથી 12 છે, એટલે કે 3/16, અથવા આશરે 19%.</translation>
    </message>
    <message>
        <source>The chance of a cut</source>
        <translation>કૂકી મરવાની શક્યતા</translation>
    </message>
    <message>
        <source>Blue is about to throw. What is the chance that this throw cuts Gold&apos;s coin on step 13?</source>
        <translation>હવે વાદળી ફેંકશે. આ દાવથી પગલા 13 પરની સોનેરીની કૂકી મરે તેની શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>Blue needs a 3. Of the 64 patterns of the shells, 20 have 3 mouths up. So the chance is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>વાદળીને 3 જોઈએ. કોડીઓની 64 ગોઠવણીમાંથી 20માં 3 કોડી ચત્તી હોય છે. એટલે શક્યતા 64માંથી 20 છે, એટલે કે 5/16, અથવા આશરે 31%.</translation>
    </message>
    <message>
        <source>Is nearer more dangerous?</source>
        <translation>નજીક હોય તો જોખમ વધુ?</translation>
    </message>
    <message>
        <source>Which move is safer?</source>
        <translation>કઈ ચાલ વધુ સલામત?</translation>
    </message>
    <message>
        <source>Gold has thrown a 2, and can move the coin on step 8 or the coin on step 12. Which move is safer from Blue&apos;s next throw?</source>
        <translation>સોનેરીને 2 પડ્યા છે, અને તે પગલા 8 પરની કે પગલા 12 પરની કૂકી ચલાવી શકે છે. વાદળીના હવે પછીના દાવ સામે કઈ ચાલ વધુ સલામત છે?</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Then only a 6 cuts, and that comes 1 time in 64. After moving from 12 to 14, a 2 cuts, and that comes 15 times in 64.</source>
        <translation>8થી 10 પર જાઓ. પછી ફક્ત 6થી કૂકી મરે, અને તે 64માંથી 1 વાર પડે છે. 12થી 14 પર જાઓ તો 2થી કૂકી મરે, અને તે 64માંથી 15 વાર પડે છે.</translation>
    </message>
    <message>
        <source>The tempting safe square</source>
        <translation>લલચાવતું સલામત ખાનું</translation>
    </message>
    <message>
        <source>Gold has thrown a 3. The coin on step 9 can land on a safe square. Is that the safest move against Blue&apos;s next throw?</source>
        <translation>સોનેરીને 3 પડ્યા છે. પગલા 9 પરની કૂકી સલામત ખાનામાં પહોંચી શકે છે. શું વાદળીના હવે પછીના દાવ સામે તે સૌથી સલામત ચાલ છે?</translation>
    </message>
    <message>
        <source>No. Moving from 9 to 12 leaves the other coin in the open, where a 2 cuts it 15 times in 64. Moving from 13 to 16 jumps past Blue&apos;s coin, which cannot turn back, so the chance of a cut on the next throw is 0.</source>
        <translation>ના. 9થી 12 પર જવાથી બીજી કૂકી ખુલ્લામાં રહે છે, જ્યાં તે 2 પડવાથી 64માંથી 15 વાર મરે છે. 13થી 16 પર જવાથી વાદળીની કૂકીને કૂદી જવાય છે, અને તે પાછી વળી શકતી નથી, એટલે હવે પછીના દાવે કૂકી મરવાની શક્યતા 0 છે.</translation>
    </message>
    <message>
        <source>Two hunters</source>
        <translation>બે શિકારી</translation>
    </message>
    <message>
        <source>One coin needs a 2 and the other needs a 4. Each of those comes 15 times in 64, and a throw cannot be both, so we add them. The chance is 30 in 64, which is 15/32, or about 47%.</source>
        <translation>એક કૂકીને 2 જોઈએ અને બીજીને 4. તે દરેક 64માંથી 15 વાર પડે છે, અને એક દાવમાં બંને ન પડી શકે, એટલે આપણે સરવાળો કરીએ. શક્યતા 64માંથી 30 છે, એટલે કે 15/32, અથવા આશરે 47%.</translation>
    </message>
    <message>
        <source>Do not forget the extra throw</source>
        <translation>વધારાનો દાવ ન ભૂલો</translation>
    </message>
    <message>
        <source>Blue can cut Gold&apos;s last coin with a 2. Is there another way to cut it in this turn? What is the chance for the whole turn?</source>
        <translation>વાદળી 2થી સોનેરીની છેલ્લી કૂકી મારી શકે છે. આ વારામાં તેને મારવાની બીજી કોઈ રીત છે? આખા વારા માટે શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>Yes: a 1 earns another throw, so a 1 and then a 1 cuts it too. The next throw alone cuts 15 times in 64, or about 23%. With the extra throw the chance grows to 249/1024, or about 24%.</source>
        <translation>હા: 1 પડે તો ફરી દાવ મળે છે, એટલે 1 અને પછી 1 પડે તો પણ તે મરે. એકલા હવે પછીના દાવથી તે 64માંથી 15 વાર, એટલે કે આશરે 23% વખત મરે. વધારાના દાવ સાથે શક્યતા વધીને 249/1024, એટલે કે આશરે 24% થાય છે.</translation>
    </message>
    <message>
        <source>Why can this coin not move?</source>
        <translation>આ કૂકી કેમ ચાલી શકતી નથી?</translation>
    </message>
    <message>
        <source>Gold has thrown a 3, and nothing stands in front of the coin on step 28. Why must Gold pass?</source>
        <translation>સોનેરીને 3 પડ્યા છે, અને પગલા 28 પરની કૂકીની આગળ કોઈ નથી. તો પણ સોનેરીએ કેમ પાસ કરવું પડે?</translation>
    </message>
    <message>
        <source>Gold has not cut a coin yet, so Gold&apos;s gate is shut, and no coin may land on step 30 or beyond. The coins at home cannot move either, because they need a 1 or a 5.</source>
        <translation>સોનેરીએ હજી કૂકી મારી નથી, એટલે તેનો દરવાજો બંધ છે, અને કોઈ કૂકી પગલા 30 પર કે તેથી આગળ જઈ શકે નહીં. ઘરમાંની કૂકીઓ પણ ચાલી શકતી નથી, કારણ કે તેમને 1 કે 5 જોઈએ.</translation>
    </message>
    <message>
        <source>A truce</source>
        <translation>સુલેહ</translation>
    </message>
    <message>
        <source>Nobody has cut a coin, so both gates are shut. Gold has thrown a 2. What happens if Gold moves the coin on step 16?</source>
        <translation>કોઈએ કૂકી મારી નથી, એટલે બંને દરવાજા બંધ છે. સોનેરીને 2 પડ્યા છે. સોનેરી પગલા 16 પરની કૂકી ચલાવે તો શું થાય?</translation>
    </message>
    <message>
        <source>It goes from 16 to 18, and now the two sides have passed each other. Nobody could ever cut, so the game could never end. There is a truce, and both gates open.</source>
        <translation>તે 16થી 18 પર જાય છે, અને હવે બંને પક્ષ એકબીજાને વટાવી ગયા છે. હવે કોઈ ક્યારેય કૂકી મારી ન શકે, એટલે રમત કદી પૂરી ન થાય. તેથી સુલેહ થાય છે, અને બંને દરવાજા ખૂલે છે.</translation>
    </message>
    <message>
        <source>So near the end</source>
        <translation>છેડાની સાવ નજીક</translation>
    </message>
    <message>
        <source>Gold&apos;s last coin is on step 59, and Gold has thrown a 4. Why has Gold not won? What is the chance of winning with a single throw from here?</source>
        <translation>સોનેરીની છેલ્લી કૂકી પગલા 59 પર છે, અને સોનેરીને 4 પડ્યા છે. સોનેરીની જીત કેમ ન થઈ? અહીંથી એક જ દાવમાં જીતવાની શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>A coin needs an exact throw to leave the board, and a 4 is too big. This coin needs a 3. The chance of that is 20 in 64, which is 5/16, or about 31%.</source>
        <translation>પાટની બહાર જવા કૂકીને બરાબર તેટલો જ દાવ જોઈએ, અને 4 વધારે પડે છે. આ કૂકીને 3 જોઈએ. તેની શક્યતા 64માંથી 20 છે, એટલે કે 5/16, અથવા આશરે 31%.</translation>
    </message>
    <message>
        <source>Safety in pairs</source>
        <translation>જોડમાં સલામતી</translation>
    </message>
    <message>
        <source>This is Amdavad, with four shells. Gold has a pair on step 5 and a single token on step 6. Which can Blue&apos;s next throw kill?</source>
        <translation>આ ચાર કોડીથી રમાતી અમદાવાદ રમત છે. સોનેરીની એક જોડ પગલા 5 પર અને એક એકલી કૂકી પગલા 6 પર છે. વાદળીનો હવે પછીનો દાવ કોને મારી શકે?</translation>
    </message>
    <message>
        <source>Only the single token. A pair cannot be killed, so its risk is 0. The token on step 6 is killed by a 3, which comes 4 times in 16. That is 1/4, or 25%.</source>
        <translation>ફક્ત એકલી કૂકીને. જોડને મારી શકાતી નથી, એટલે તેનું જોખમ 0 છે. પગલા 6 પરની કૂકી 3થી મરે છે, જે 16માંથી 4 વાર પડે છે. એટલે કે 1/4, અથવા 25%.</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>કયો દાવ સૌથી વધુ પડે?</translation>
    </message>
    <message>
        <source>Play, guess, throw real shells, and find out why by counting.</source>
        <translation>રમો, અનુમાન કરો, અસલી કોડી ફેંકો, અને ગણીને કારણ શોધો.</translation>
    </message>
    <message>
        <source>Each pair needs a tally sheet, a pencil and six cowrie shells. Six dice will do: count a 1, 3 or 5 as a mouth up.</source>
        <translation>દરેક જોડીને ગણતરી-પત્રક, પેન્સિલ અને છ કોડી જોઈશે. છ પાસા પણ ચાલે: 1, 3 કે 5ને ચત્તી ગણો.</translation>
    </message>
    <message>
        <source>Where the game is from</source>
        <translation>રમત ક્યાંની છે</translation>
    </message>
    <message>
        <source>Read the slides together. Ask who plays a board game at home, and what they throw.</source>
        <translation>સ્લાઇડ સાથે મળીને વાંચો. પૂછો કે ઘરે પાટની રમત કોણ રમે છે, અને તેઓ શું ફેંકે છે.</translation>
    </message>
    <message>
        <source>Vimanam is a race game from South India. Two sides race their coins by throwing six cowrie shells.</source>
        <translation>વિમાનમ દક્ષિણ ભારતની દોડની રમત છે. બે પક્ષ છ કોડી ફેંકીને પોતાની કૂકીઓ દોડાવે છે.</translation>
    </message>
    <message>
        <source>Some boards are made of cloth. A king of Mysore loved board games, and games are painted on the walls of a palace there.</source>
        <translation>કેટલાક પાટ કાપડના હોય છે. મૈસૂરના એક રાજાને પાટની રમતો બહુ ગમતી, અને ત્યાંના એક મહેલની દીવાલો પર રમતો ચીતરેલી છે.</translation>
    </message>
    <message>
        <source>Some families throw shells, and some throw stick dice. What do you throw when you play at home?</source>
        <translation>કેટલાંક કુટુંબ કોડી ફેંકે છે, અને કેટલાંક લાંબા પાસા. તમે ઘરે રમો ત્યારે શું ફેંકો છો?</translation>
    </message>
    <message>
        <source>The four rules</source>
        <translation>ચાર નિયમો</translation>
    </message>
    <message>
        <source>Read each rule aloud, and point at its picture.</source>
        <translation>દરેક નિયમ મોટેથી વાંચો, અને તેનું ચિત્ર બતાવો.</translation>
    </message>
    <message>
        <source>Rule 1. Count the shells that land mouth up, and move one coin that far. None up counts 12.</source>
        <translation>નિયમ 1: ચત્તી પડેલી કોડીઓ ગણો, અને એક કૂકી તેટલાં ખાનાં ચલાવો. એકેય ચત્તી ન પડે તો 12 ગણાય.</translation>
    </message>
    <message>
        <source>Rule 2. A 1 or a 5 brings a coin in. A 1, 5, 6 or 12 earns another throw.</source>
        <translation>નિયમ 2: 1 કે 5 પડે તો કૂકી બેસે. 1, 5, 6 કે 12 પડે તો ફરી દાવ મળે.</translation>
    </message>
    <message>
        <source>Rule 3. Land on the other team’s coin to cut it and send it home. The flowers are safe.</source>
        <translation>નિયમ 3: સામી ટીમની કૂકીના ખાનામાં પહોંચીને તેને મારો અને ઘરે મોકલો. ફૂલવાળાં ખાનાં સલામત છે.</translation>
    </message>
    <message>
        <source>Rule 4. Your gate opens with your first cut. The first team with all three coins off wins.</source>
        <translation>નિયમ 4: પહેલી કૂકી મારો એટલે તમારો દરવાજો ખૂલે. જે ટીમ ત્રણેય કૂકી પહેલાં પકવે તે જીતે.</translation>
    </message>
    <message>
        <source>Two teams play</source>
        <translation>બે ટીમ રમે</translation>
    </message>
    <message>
        <source>The screen says whose throw it is. Forward throws, back marks another move, and forward plays it. To stop early, press back before a throw. The game is kept.</source>
        <translation>કોનો દાવ છે તે સ્ક્રીન કહે છે. “આગળ”થી દાવ ફેંકાય, “પાછળ”થી બીજી ચાલ પર નિશાની થાય, અને “આગળ”થી તે ચાલ ચલાય. વહેલા અટકવા દાવ પહેલાં “પાછળ” દબાવો. રમત સચવાયેલી રહેશે.</translation>
    </message>
    <message>
        <source>Only a 1 or a 5 brings a coin in, and those come about once in five throws.</source>
        <translation>ફક્ત 1 કે 5થી કૂકી બેસે છે, અને તે આશરે પાંચ દાવમાં એક વાર પડે છે.</translation>
    </message>
    <message>
        <source>Was it hard to bring a coin in? Which throws did we see most?</source>
        <translation>કૂકી બેસાડવી અઘરી હતી? કયા દાવ સૌથી વધુ જોવા મળ્યા?</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>અનુમાન</translation>
    </message>
    <message>
        <source>Take a show of hands for each throw, and type the counts.</source>
        <translation>દરેક દાવ માટે હાથ ઊંચા કરાવો, અને સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>Pairs throw</source>
        <translation>જોડીઓ ફેંકે</translation>
    </message>
    <message>
        <source>Hand out the numbered sheets, and start the clock. Go on to the table, and type each pair’s counts in its own row as it finishes.</source>
        <translation>નંબરવાળાં પત્રકો વહેંચો, અને ઘડિયાળ ચાલુ કરો. આગળ કોષ્ટક પર જાઓ, અને દરેક જોડી પૂરું કરે તેમ તેના આંકડા તેની હરોળમાં લખો.</translation>
    </message>
    <message>
        <source>Throw and tally! When you finish, tell us your sheet’s number and your counts.</source>
        <translation>ફેંકો અને નોંધો! પૂરું થાય ત્યારે તમારા પત્રકનો નંબર અને તમારા આંકડા કહો.</translation>
    </message>
    <message>
        <source>Pool the results</source>
        <translation>પરિણામો ભેગાં કરો</translation>
    </message>
    <message>
        <source>Ask whether the class guessed right, and why one pair’s counts differ from the chart.</source>
        <translation>પૂછો કે વર્ગનું અનુમાન સાચું પડ્યું કે નહીં, અને કોઈ એક જોડીના આંકડા આલેખથી કેમ જુદા છે.</translation>
    </message>
    <message>
        <source>With fair shells, 3 mouths up is the commonest. A few throws vary a lot, and many throws settle down.</source>
        <translation>સમતોલ કોડીઓમાં 3 ચત્તી સૌથી વધુ વાર પડે છે. થોડા દાવમાં પરિણામ ઘણું બદલાય છે, અને ઘણા દાવમાં તે સ્થિર થાય છે.</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>રીતો ગણો</translation>
    </message>
    <message>
        <source>Ask in how many ways no shell can be up, then one, then two. Pairs fill in the table of the ways. Forward reveals each column.</source>
        <translation>પૂછો કે એકેય કોડી ચત્તી ન હોય એવું કેટલી રીતે બને, પછી એક ચત્તી, પછી બે. જોડીઓ રીતોનું કોષ્ટક ભરે. “આગળ” દબાવવાથી એક-એક સ્તંભ દેખાશે.</translation>
    </message>
    <message>
        <source>1, 6, 15, 20, 15, 6 and 1, which make 64. Three is commonest because it has the most ways.</source>
        <translation>1, 6, 15, 20, 15, 6 અને 1, એટલે કુલ 64. ત્રણ સૌથી વધુ પડે છે કારણ કે તેની રીતો સૌથી વધુ છે.</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>આપણી કોડીઓ સમતોલ છે?</translation>
    </message>
    <message>
        <source>Take a vote, and then reveal the answer.</source>
        <translation>મત લો, અને પછી જવાબ બતાવો.</translation>
    </message>
    <message>
        <source>If 50% lies inside the range, our throws give no reason to doubt the shells. That does not prove that they are fair.</source>
        <translation>50% આ ગાળાની અંદર હોય, તો આપણા દાવ પરથી કોડીઓ પર શંકા કરવાનું કારણ નથી. પણ તેથી તે સમતોલ છે એવું સાબિત થતું નથી.</translation>
    </message>
    <message>
        <source>Pairs count how far away Blue would be after each move, and look up the ways of that throw.</source>
        <translation>દરેક ચાલ પછી વાદળી કેટલે દૂર હશે તે જોડીઓ ગણે, અને તે દાવની રીતો જુએ.</translation>
    </message>
    <message>
        <source>Move from 8 to 10. Its risk is 1 in 64, and the other move’s is 15 in 64.</source>
        <translation>8થી 10 પર જાઓ. તેનું જોખમ 64માંથી 1 છે, અને બીજી ચાલનું 64માંથી 15.</translation>
    </message>
    <message>
        <source>Why is 3 the commonest throw? Tell your partner in one sentence.</source>
        <translation>3નો દાવ સૌથી વધુ કેમ પડે છે? તમારા જોડીદારને એક વાક્યમાં કહો.</translation>
    </message>
    <message>
        <source>More patterns of the shells make a 3 than any other throw.</source>
        <translation>બીજા કોઈ પણ દાવ કરતાં 3 બનાવતી કોડીઓની ગોઠવણીઓ વધુ છે.</translation>
    </message>
    <message>
        <source>How big is the risk?</source>
        <translation>જોખમ કેટલું મોટું?</translation>
    </message>
    <message>
        <source>Use the ways of each throw to find the safer move.</source>
        <translation>દરેક દાવની રીતો પરથી વધુ સલામત ચાલ શોધો.</translation>
    </message>
    <message>
        <source>Each pair needs the worksheets and a pencil. Teach the first lesson before this one.</source>
        <translation>દરેક જોડીને કાર્યપત્રકો અને પેન્સિલ જોઈશે. આ પાઠ પહેલાં પહેલો પાઠ ભણાવો.</translation>
    </message>
    <message>
        <source>Remember the game</source>
        <translation>રમત યાદ કરો</translation>
    </message>
    <message>
        <source>Ask for each rule before you read it.</source>
        <translation>દરેક નિયમ વાંચતાં પહેલાં બાળકોને પૂછો.</translation>
    </message>
    <message>
        <source>Remember the ways</source>
        <translation>રીતો યાદ કરો</translation>
    </message>
    <message>
        <source>Ask for each column before you reveal it.</source>
        <translation>દરેક સ્તંભ બતાવતાં પહેલાં બાળકોને પૂછો.</translation>
    </message>
    <message>
        <source>From ways to a chance</source>
        <translation>રીતો પરથી શક્યતા</translation>
    </message>
    <message>
        <source>Pairs count the squares between the coins, and look up the ways of that throw.</source>
        <translation>જોડીઓ કૂકીઓ વચ્ચેનું અંતર ખાનાંમાં ગણે, અને તે દાવની રીતો જુએ.</translation>
    </message>
    <message>
        <source>Bringing a coin in: 12 in 64. The cut: 20 in 64.</source>
        <translation>કૂકી બેસાડવી: 64માંથી 12. કૂકી મારવી: 64માંથી 20.</translation>
    </message>
    <message>
        <source>The risk to a coin is the chance that it is cut. Count the squares, and then count the ways.</source>
        <translation>કૂકીનું જોખમ એટલે તે મરે તેની શક્યતા. ખાનાં ગણો, અને પછી રીતો ગણો.</translation>
    </message>
    <message>
        <source>Near or far?</source>
        <translation>નજીક કે દૂર?</translation>
    </message>
    <message>
        <source>Take a vote before anyone counts.</source>
        <translation>કોઈ ગણે તે પહેલાં મત લો.</translation>
    </message>
    <message>
        <source>The further coin: 20 in 64, against 6 in 64.</source>
        <translation>દૂરની કૂકી: 64માંથી 20, જ્યારે બીજીની 64માંથી 6.</translation>
    </message>
    <message>
        <source>Adding the ways</source>
        <translation>રીતોનો સરવાળો</translation>
    </message>
    <message>
        <source>Ask whether one throw can be both a 2 and a 4.</source>
        <translation>પૂછો કે એક જ દાવ 2 પણ હોય અને 4 પણ હોય એવું બને ખરું?</translation>
    </message>
    <message>
        <source>It cannot, so we add: 15 and 15 make 30 in 64.</source>
        <translation>ન બને, એટલે સરવાળો કરીએ: 15 અને 15 મળીને 64માંથી 30.</translation>
    </message>
    <message>
        <source>Choose the safer move</source>
        <translation>વધુ સલામત ચાલ પસંદ કરો</translation>
    </message>
    <message>
        <source>Pairs work out the risk after each move, and then vote.</source>
        <translation>જોડીઓ દરેક ચાલ પછીનું જોખમ ગણે, અને પછી મત આપે.</translation>
    </message>
    <message>
        <source>First, 8 to 10, with a risk of 1 in 64. Then 13 to 16, with no risk at all.</source>
        <translation>પહેલાં 8થી 10, જેમાં જોખમ 64માંથી 1 છે. પછી 13થી 16, જેમાં જરાય જોખમ નથી.</translation>
    </message>
    <message>
        <source>Play with the risk in view</source>
        <translation>જોખમ જોઈને રમો</translation>
    </message>
    <message>
        <source>Before each choice, the team says which move is safer, and why. To stop early, press back before a throw.</source>
        <translation>દરેક પસંદગી પહેલાં ટીમ કહે કે કઈ ચાલ વધુ સલામત છે, અને કેમ. વહેલા અટકવા દાવ પહેલાં “પાછળ” દબાવો.</translation>
    </message>
    <message>
        <source>What did we learn?</source>
        <translation>આપણે શું શીખ્યા?</translation>
    </message>
    <message>
        <source>Let pairs talk before you show the answer.</source>
        <translation>જવાબ બતાવતાં પહેલાં જોડીઓને ચર્ચા કરવા દો.</translation>
    </message>
    <message>
        <source>Yes. A small risk is not zero, so one unlucky throw does not make a good choice bad.</source>
        <translation>હા. નાનું જોખમ એટલે શૂન્ય નહીં, તેથી એક કમનસીબ દાવથી સારી પસંદગી ખરાબ થઈ જતી નથી.</translation>
    </message>
    <message>
        <source>You choose the safer move, and your coin is still cut. Was it a good choice?</source>
        <translation>તમે વધુ સલામત ચાલ પસંદ કરો છો, છતાં તમારી કૂકી મરે છે. શું તે પસંદગી સારી હતી?</translation>
    </message>
    <message>
        <source>A coin is on step 7. It moves 5, then 6, then 3. Which step is it on now?</source>
        <translation>એક કૂકી પગલા 7 પર છે. તે 5, પછી 6, પછી 3 ચાલે છે. હવે તે કયા પગલા પર છે?</translation>
    </message>
    <message>
        <source>21, because 7 + 5 + 6 + 3 = 21.</source>
        <translation>21, કારણ કે 7 + 5 + 6 + 3 = 21.</translation>
    </message>
    <message>
        <source>Three shells can each land mouth up or mouth down. How many different patterns can they make?</source>
        <translation>ત્રણ કોડીમાંની દરેક ચત્તી કે ઊંધી પડી શકે છે. તેમની જુદી જુદી કેટલી ગોઠવણી બની શકે?</translation>
    </message>
    <message>
        <source>8, because 2 × 2 × 2 = 8.</source>
        <translation>8, કારણ કે 2 × 2 × 2 = 8.</translation>
    </message>
    <message>
        <source>Six shells make 64 patterns. How many patterns do seven shells make?</source>
        <translation>છ કોડીની 64 ગોઠવણી બને છે. સાત કોડીની કેટલી ગોઠવણી બને?</translation>
    </message>
    <message>
        <source>128, because 64 × 2 = 128. The new shell can land two ways with each old pattern.</source>
        <translation>128, કારણ કે 64 × 2 = 128. દરેક જૂની ગોઠવણી સાથે નવી કોડી બે રીતે પડી શકે.</translation>
    </message>
    <message>
        <source>What comes next: 1, 3, 6, 10, 15?</source>
        <translation>હવે પછી શું આવે: 1, 3, 6, 10, 15?</translation>
    </message>
    <message>
        <source>21, because the jumps grow by one and 15 + 6 = 21.</source>
        <translation>21, કારણ કે તફાવત એક-એક વધે છે અને 15 + 6 = 21.</translation>
    </message>
    <message>
        <source>Five players each shake hands once with every other player. How many handshakes is that?</source>
        <translation>પાંચ ખેલાડીમાંથી દરેક બીજા દરેક સાથે એક વાર હાથ મિલાવે છે. કુલ કેટલી વાર હાથ મળે?</translation>
    </message>
    <message>
        <source>10, because 4 + 3 + 2 + 1 = 10.</source>
        <translation>10, કારણ કે 4 + 3 + 2 + 1 = 10.</translation>
    </message>
    <message>
        <source>Two bowls hold 30 shells between them. One holds 6 more than the other. How many are in the fuller bowl?</source>
        <translation>બે વાટકામાં મળીને 30 કોડી છે. એકમાં બીજા કરતાં 6 વધુ છે. વધુ ભરેલા વાટકામાં કેટલી છે?</translation>
    </message>
    <message>
        <source>18, because 18 + 12 = 30 and 18 − 12 = 6.</source>
        <translation>18, કારણ કે 18 + 12 = 30 અને 18 − 12 = 6.</translation>
    </message>
    <message>
        <source>I think of a number, double it and add 7. I get 31. What was my number?</source>
        <translation>હું એક સંખ્યા ધારું છું, તેને બમણી કરીને 7 ઉમેરું છું. મને 31 મળે છે. મેં કઈ સંખ્યા ધારી હતી?</translation>
    </message>
    <message>
        <source>12, because 12 × 2 + 7 = 31.</source>
        <translation>12, કારણ કે 12 × 2 + 7 = 31.</translation>
    </message>
    <message>
        <source>A bag holds 5 gold coins and 5 blue coins. With your eyes shut, how many must you take to be sure of two of one colour?</source>
        <translation>એક થેલીમાં 5 સોનેરી અને 5 વાદળી કૂકી છે. આંખ બંધ રાખીને કેટલી કૂકી કાઢો તો એક જ રંગની બે ચોક્કસ મળે?</translation>
    </message>
    <message>
        <source>3. The first two may differ, but the third must match one of them.</source>
        <translation>3. પહેલી બે જુદા રંગની હોઈ શકે, પણ ત્રીજી તેમાંની એકના રંગની જ હોય.</translation>
    </message>
    <message>
        <source>In a race you overtake the runner in second place. Which place are you in now?</source>
        <translation>દોડમાં તમે બીજા ક્રમના દોડવીરની આગળ નીકળો છો. હવે તમે કયા ક્રમે છો?</translation>
    </message>
    <message>
        <source>Second. The leader is still ahead of you.</source>
        <translation>બીજા. પહેલો દોડવીર હજી તમારી આગળ છે.</translation>
    </message>
    <message>
        <source>A square board has 5 rows of 5 squares. How many squares touch its outer edge?</source>
        <translation>એક ચોરસ પાટમાં 5 ખાનાંની 5 હરોળ છે. કેટલાં ખાનાં તેની બહારની કિનારીને અડે છે?</translation>
    </message>
    <message>
        <source>16, because the middle has 3 × 3 = 9 squares and 25 − 9 = 16.</source>
        <translation>16, કારણ કે વચ્ચે 3 × 3 = 9 ખાનાં છે અને 25 − 9 = 16.</translation>
    </message>
    <message>
        <source>A fair shell has landed mouth up five times running. What is the chance of mouth up next time?</source>
        <translation>એક સમતોલ કોડી સળંગ પાંચ વાર ચત્તી પડી છે. હવે પછી તે ચત્તી પડે તેની શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>One half. A shell has no memory.</source>
        <translation>અડધી. કોડીને કંઈ યાદ રહેતું નથી.</translation>
    </message>
    <message>
        <source>Four shells lie in a row. In how many patterns are exactly two of them mouth up?</source>
        <translation>ચાર કોડી એક હરોળમાં છે. કેટલી ગોઠવણીમાં તેમાંની બરાબર બે ચત્તી હોય?</translation>
    </message>
    <message>
        <source>6. With U for up and D for down: UUDD, UDUD, UDDU, DUUD, DUDU and DDUU.</source>
        <translation>6. ચત્તી માટે ચ અને ઊંધી માટે ઊ લખીએ તો: ચચઊઊ, ચઊચઊ, ચઊઊચ, ઊચચઊ, ઊચઊચ અને ઊઊચચ.</translation>
    </message>
    <message>
        <source>A row of a number triangle is 1, 4, 6, 4, 1. The next row starts and ends with 1, and each other number adds the two above it. What is that row?</source>
        <translation>સંખ્યાઓના ત્રિકોણની એક હરોળ 1, 4, 6, 4, 1 છે. પછીની હરોળની શરૂઆતમાં અને અંતે 1 છે, અને બાકીની દરેક સંખ્યા તેની ઉપરની બે સંખ્યાનો સરવાળો છે. તે હરોળ કઈ?</translation>
    </message>
    <message>
        <source>1, 5, 10, 10, 5, 1.</source>
        <translation>1, 5, 10, 10, 5, 1.</translation>
    </message>
    <message>
        <source>Add up all the whole numbers from 1 to 10. Can you find a quick way?</source>
        <translation>1થી 10 સુધીની બધી પૂર્ણ સંખ્યાઓનો સરવાળો કરો. કોઈ ઝડપી રીત શોધી શકો?</translation>
    </message>
    <message>
        <source>55. Pair 1 with 10, 2 with 9 and so on: 5 × 11 = 55.</source>
        <translation>55. 1ને 10 સાથે, 2ને 9 સાથે, એમ જોડ બનાવો: 5 × 11 = 55.</translation>
    </message>
    <message>
        <source>Stand up and balance on one foot while the class counts to ten. If you stay seated, balance a rubber on the back of your hand.</source>
        <translation>વર્ગ દસ સુધી ગણે ત્યાં સુધી એક પગે ઊભા રહો. બેઠા રહેવું હોય તો ઊંધા હાથ પર રબર ટકાવી રાખો.</translation>
    </message>
    <message>
        <source>Done if the foot stays up, or the rubber stays on, until ten.</source>
        <translation>દસ સુધી પગ ઊંચો રહે, અથવા રબર ટકી રહે, તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Your whole team claps five times, exactly together, with nobody counting aloud.</source>
        <translation>તમારી આખી ટીમ બરાબર એકસાથે પાંચ તાળી પાડે, અને કોઈ મોટેથી ગણે નહીં.</translation>
    </message>
    <message>
        <source>Done if the class hears five claps and no strays.</source>
        <translation>વર્ગને પાંચ તાળી સંભળાય અને એકેય આડીઅવળી ન સંભળાય, તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Pat your head with one hand and draw circles in the air with the other, while the class counts to ten.</source>
        <translation>વર્ગ દસ સુધી ગણે ત્યાં સુધી એક હાથે માથું થપથપાવો અને બીજા હાથે હવામાં વર્તુળ દોરો.</translation>
    </message>
    <message>
        <source>Done if both hands keep going until ten.</source>
        <translation>દસ સુધી બંને હાથ ચાલતા રહે તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Without speaking, act out an animal from where you are until your team names it.</source>
        <translation>તમારી ટીમ ઓળખી કાઢે ત્યાં સુધી, બોલ્યા વિના, તમારી જગ્યાએથી કોઈ પ્રાણીનો અભિનય કરો.</translation>
    </message>
    <message>
        <source>Done if the team names the animal in time.</source>
        <translation>ટીમ સમયસર પ્રાણીનું નામ કહે તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Draw a square in the air with one hand and a circle with the other, at the same time.</source>
        <translation>હવામાં એકસાથે એક હાથે ચોરસ અને બીજા હાથે વર્તુળ દોરો.</translation>
    </message>
    <message>
        <source>Done if the teacher can tell which is which.</source>
        <translation>શિક્ષક બંને આકાર ઓળખી શકે તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Three of your team put up fingers at the same moment, without talking. Try to show exactly ten fingers in all. You have three tries.</source>
        <translation>તમારી ટીમનાં ત્રણ જણ વાત કર્યા વિના એકસાથે આંગળીઓ ઊંચી કરે. કુલ બરાબર દસ આંગળી બતાવવાની છે. તમને ત્રણ તક મળશે.</translation>
    </message>
    <message>
        <source>Done if one try shows ten fingers, with some from each player.</source>
        <translation>કોઈ એક તકમાં દસ આંગળી દેખાય, અને તેમાં દરેક ખેલાડીની આંગળી હોય, તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Write your first name on paper with the hand that you do not usually write with.</source>
        <translation>તમે રોજ જે હાથે લખતા નથી તે હાથે કાગળ પર તમારું નામ લખો.</translation>
    </message>
    <message>
        <source>Done if another team can read it.</source>
        <translation>બીજી ટીમ તે વાંચી શકે તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Make a wave: each player in your team lifts both hands in turn, from one end to the other and back.</source>
        <translation>દરિયાના મોજા જેવી લહેર બનાવો: તમારી ટીમનો દરેક ખેલાડી વારાફરતી બંને હાથ ઊંચા કરે, એક છેડેથી બીજે છેડે અને ત્યાંથી પાછા.</translation>
    </message>
    <message>
        <source>Done if the wave goes there and back without a break.</source>
        <translation>લહેર અટક્યા વિના જઈને પાછી આવે તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Your whole team keeps as still and silent as statues while the class counts to fifteen.</source>
        <translation>વર્ગ પંદર સુધી ગણે ત્યાં સુધી તમારી આખી ટીમ પૂતળાંની જેમ સ્થિર અને ચૂપ રહે.</translation>
    </message>
    <message>
        <source>Done if nobody moves or laughs. Blinking is allowed.</source>
        <translation>કોઈ હલે કે હસે નહીં તો થયું ગણાય. આંખ પટપટાવવાની છૂટ છે.</translation>
    </message>
    <message>
        <source>Tap a rhythm of six beats on your desk. Your whole team must then tap it back.</source>
        <translation>તમારી પાટલી પર છ થાપનો તાલ વગાડો. પછી તમારી આખી ટીમે તે જ તાલ વગાડવાનો છે.</translation>
    </message>
    <message>
        <source>Done if the team copies the rhythm.</source>
        <translation>ટીમ તે જ તાલ વગાડે તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Lay three pencils on your desk to make a triangle. Add two more to make two triangles.</source>
        <translation>તમારી પાટલી પર ત્રણ પેન્સિલથી ત્રિકોણ બનાવો. બીજી બે ઉમેરીને બે ત્રિકોણ બનાવો.</translation>
    </message>
    <message>
        <source>Done if the two triangles share one pencil as a side.</source>
        <translation>એક પેન્સિલ બંને ત્રિકોણની સહિયારી બાજુ હોય તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>Fold a scrap of paper so that its creases make eight equal parts.</source>
        <translation>કાગળના ટુકડાને એવી રીતે વાળો કે તેની ગડીઓથી આઠ સરખા ભાગ બને.</translation>
    </message>
    <message>
        <source>Done if the parts are equal. Folding it in half three times will do it.</source>
        <translation>ભાગ સરખા હોય તો થયું ગણાય. ત્રણ વાર અડધેથી વાળવાથી થઈ જશે.</translation>
    </message>
    <message>
        <source>Sit with your eyes shut and draw a five-pointed star without lifting your pencil.</source>
        <translation>આંખ બંધ કરીને બેસો અને પેન્સિલ ઉપાડ્યા વિના પાંચ અણીવાળો તારો દોરો.</translation>
    </message>
    <message>
        <source>Done if the star has five points.</source>
        <translation>તારાને પાંચ અણી હોય તો થયું ગણાય.</translation>
    </message>
    <message>
        <source>What is 7 times 8?</source>
        <translation>7 ગુણ્યા 8 કેટલા?</translation>
    </message>
    <message>
        <source>56, because 7 × 8 = 56.</source>
        <translation>56, કારણ કે 7 × 8 = 56.</translation>
    </message>
    <message>
        <source>What is one quarter of 64?</source>
        <translation>64નો ચોથો ભાગ કેટલો?</translation>
    </message>
    <message>
        <source>16, because 64 ÷ 4 = 16.</source>
        <translation>16, કારણ કે 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is 15% of 200?</source>
        <translation>200ના 15% કેટલા?</translation>
    </message>
    <message>
        <source>30, because 200 ÷ 100 × 15 = 30.</source>
        <translation>30, કારણ કે 200 ÷ 100 × 15 = 30.</translation>
    </message>
    <message>
        <source>Write 20/64 in its lowest terms.</source>
        <translation>20/64ને અતિસંક્ષિપ્ત રૂપમાં લખો.</translation>
    </message>
    <message>
        <source>5/16, because 20 ÷ 4 = 5 and 64 ÷ 4 = 16.</source>
        <translation>5/16, કારણ કે 20 ÷ 4 = 5 અને 64 ÷ 4 = 16.</translation>
    </message>
    <message>
        <source>What is the chance of rolling an even number with one ordinary die?</source>
        <translation>એક સાદો પાસો ફેંકતાં બેકી સંખ્યા આવે તેની શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>One half. Three of the six faces are even.</source>
        <translation>અડધી. છમાંથી ત્રણ બાજુ પર બેકી સંખ્યા છે.</translation>
    </message>
    <message>
        <source>The chance that a coin is cut is 1 in 4. What is the chance that it is not cut?</source>
        <translation>એક કૂકી મરે તેની શક્યતા 4માંથી 1 છે. તે ન મરે તેની શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>3 in 4.</source>
        <translation>4માંથી 3.</translation>
    </message>
    <message>
        <source>Twenty pairs of children each throw the shells 30 times. How many throws is that?</source>
        <translation>બાળકોની વીસ જોડીમાંની દરેક 30 વાર કોડીઓ ફેંકે છે. કુલ કેટલા દાવ થયા?</translation>
    </message>
    <message>
        <source>600, because 20 × 30 = 600.</source>
        <translation>600, કારણ કે 20 × 30 = 600.</translation>
    </message>
    <message>
        <source>What is the mean of the throws 2, 3, 3 and 12?</source>
        <translation>2, 3, 3 અને 12, આ દાવની સરેરાશ કેટલી?</translation>
    </message>
    <message>
        <source>5, because 2 + 3 + 3 + 12 = 20 and 20 ÷ 4 = 5.</source>
        <translation>5, કારણ કે 2 + 3 + 3 + 12 = 20 અને 20 ÷ 4 = 5.</translation>
    </message>
    <message>
        <source>Name all the prime numbers between 10 and 20.</source>
        <translation>10 અને 20 વચ્ચેની બધી અવિભાજ્ય સંખ્યાઓ કહો.</translation>
    </message>
    <message>
        <source>11, 13, 17 and 19.</source>
        <translation>11, 13, 17 અને 19.</translation>
    </message>
    <message>
        <source>How many degrees are there in three right angles?</source>
        <translation>ત્રણ કાટખૂણા મળીને કેટલા અંશ થાય?</translation>
    </message>
    <message>
        <source>270, because 3 × 90 = 270.</source>
        <translation>270, કારણ કે 3 × 90 = 270.</translation>
    </message>
    <message>
        <source>Which is bigger: 3/8 or 1/3?</source>
        <translation>કયો અપૂર્ણાંક મોટો: 3/8 કે 1/3?</translation>
    </message>
    <message>
        <source>3/8. It is 9/24, and 1/3 is only 8/24.</source>
        <translation>3/8. તે 9/24 થાય, અને 1/3 ફક્ત 8/24 થાય.</translation>
    </message>
    <message>
        <source>In Vimanam, how many squares do you move when no shell lands mouth up?</source>
        <translation>વિમાનમમાં એકેય કોડી ચત્તી ન પડે ત્યારે તમે કેટલાં ખાનાં ચાલો છો?</translation>
    </message>
    <message>
        <source>12.</source>
        <translation>12.</translation>
    </message>
    <message>
        <source>In Vimanam, which two throws can bring a coin onto the board?</source>
        <translation>વિમાનમમાં કયા બે દાવથી કૂકી પાટ પર બેસાડી શકાય?</translation>
    </message>
    <message>
        <source>1 and 5.</source>
        <translation>1 અને 5.</translation>
    </message>
    <message>
        <source>With six fair shells, which number of mouths up is the most likely?</source>
        <translation>છ સમતોલ કોડી ફેંકીએ તો કેટલી ચત્તી પડવાની શક્યતા સૌથી વધુ છે?</translation>
    </message>
    <message>
        <source>3. It comes up in 20 of the 64 patterns.</source>
        <translation>3. તે 64માંથી 20 ગોઠવણીમાં આવે છે.</translation>
    </message>
    <message>
        <source>How many edges does a cube have?</source>
        <translation>સમઘનને કેટલી ધાર હોય?</translation>
    </message>
    <message>
        <source>12: four round the top, four round the bottom and four between them.</source>
        <translation>12: ચાર ઉપર, ચાર નીચે અને ચાર તેમની વચ્ચે.</translation>
    </message>
    <message>
        <source>Blue is coming towards Gold&apos;s coins on steps 11 and 13. Which is more likely to be cut by the next throw?</source>
        <translation>પગલા 11 અને 13 પરની સોનેરીની કૂકીઓ તરફ વાદળી આવે છે. હવે પછીના દાવથી કઈ કૂકી મરવાની શક્યતા વધુ છે?</translation>
    </message>
    <message>
        <source>The further one, on step 11! It is cut by a 3, which comes 20 times in 64. The nearer coin, on step 13, is cut by a 1, which comes only 6 times in 64.</source>
        <translation>દૂરની, પગલા 11 પરની! તે 3થી મરે છે, જે 64માંથી 20 વાર પડે છે. પગલા 13 પરની નજીકની કૂકી 1થી મરે છે, જે 64માંથી ફક્ત 6 વાર પડે છે.</translation>
    </message>
    <message>
        <source>Two of Blue&apos;s coins are coming towards Gold&apos;s coin on step 13. What is the chance that the next throw cuts it?</source>
        <translation>વાદળીની બે કૂકી પગલા 13 પરની સોનેરીની કૂકી તરફ આવે છે. હવે પછીના દાવથી તે મરે તેની શક્યતા કેટલી?</translation>
    </message>
    <message>
        <source>Work in pairs. One throws all the shells, and the other tallies how many land mouth up. Your sheet says how many throws to make.</source>
        <translation>જોડીમાં કામ કરો. એક જણ બધી કોડીઓ ફેંકે, અને બીજું કેટલી ચત્તી પડી તેનું આવૃત્તિ-ચિહ્ન કરે. કેટલી વાર ફેંકવાનું છે તે તમારા પત્રકમાં લખ્યું છે.</translation>
    </message>
</context>
<context>
    <name>MainWindowForm</name>
    <message>
        <source>Vimanam</source>
        <translation>વિમાનમ</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>રમત (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>ચાલ (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>દેખાવ (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>વર્ગખંડ (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>મદદ (&amp;H)</translation>
    </message>
</context>
<context>
    <name>MessageDialogForm</name>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>બરાબર</translation>
    </message>
</context>
<context>
    <name>NameWords</name>
    <message numerus="yes">
        <source>That is too long. A name can have up to %n letter(s).</source>
        <translation>
            <numerusform>આ બહુ લાંબું છે. નામમાં %n અક્ષર સુધી આવી શકે.</numerusform>
            <numerusform>આ બહુ લાંબું છે. નામમાં %n અક્ષર સુધી આવી શકે.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>front</source>
        <translation>આગલી</translation>
    </message>
    <message>
        <source>second</source>
        <translation>બીજી</translation>
    </message>
    <message>
        <source>third</source>
        <translation>ત્રીજી</translation>
    </message>
    <message>
        <source>fourth</source>
        <translation>ચોથી</translation>
    </message>
    <message>
        <source>fifth</source>
        <translation>પાંચમી</translation>
    </message>
    <message>
        <source>sixth</source>
        <translation>છઠ્ઠી</translation>
    </message>
    <message>
        <source>seventh</source>
        <translation>સાતમી</translation>
    </message>
    <message>
        <source>eighth</source>
        <translation>આઠમી</translation>
    </message>
    <message>
        <source>ninth</source>
        <translation>નવમી</translation>
    </message>
    <message>
        <source>tenth</source>
        <translation>દસમી</translation>
    </message>
    <message>
        <source>eleventh</source>
        <translation>અગિયારમી</translation>
    </message>
    <message>
        <source>twelfth</source>
        <translation>બારમી</translation>
    </message>
    <message>
        <source>back</source>
        <translation>પાછલી</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>From one square to another, as in &quot;C5 to E4&quot;.</extracomment>
        <translation>%1થી %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1નો દાવ %2 પડ્યો.</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>રમત અહીં પૂરી થાય છે.</translation>
    </message>
    <message>
        <source>Loses the move.</source>
        <translation>ચાલ ગુમાવે છે.</translation>
    </message>
    <message>
        <source>Passes.</source>
        <translation>પાસ કરે છે.</translation>
    </message>
    <message>
        <source>The gate of %1 shuts.</source>
        <translation>%1નો દરવાજો બંધ થાય છે.</translation>
    </message>
    <message>
        <source>Truce!</source>
        <translation>સુલેહ!</translation>
    </message>
    <message>
        <source>The gate opens.</source>
        <translation>દરવાજો ખૂલે છે.</translation>
    </message>
    <message>
        <source>Throws again.</source>
        <translation>ફરી ફેંકે છે.</translation>
    </message>
    <message>
        <source>%1 failed the challenge and lost the move.</source>
        <translation>%1એ પડકાર પૂરો ન કર્યો અને ચાલ ગુમાવી.</translation>
    </message>
    <message>
        <source>%1 chose to pass.</source>
        <translation>%1એ પાસ કરવાનું પસંદ કર્યું.</translation>
    </message>
    <message>
        <source>%1 could not use the %2.</source>
        <translation>%2નો દાવ %1ને કામ ન લાગ્યો.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1ની જીત!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1ની સહિયારી જીત!</translation>
    </message>
    <message>
        <source>%1 has won the match, by %2 games to %3!</source>
        <translation>%1એ %3 સામે %2 રમતથી મૅચ જીતી લીધી!</translation>
    </message>
    <message>
        <source>The match is level, at %2 each.</source>
        <translation>મૅચ બરાબરી પર છે, બંનેની %2 જીત.</translation>
    </message>
    <message>
        <source>%1 leads the match, %2 to %3.</source>
        <translation>%1 મૅચમાં %2-%3થી આગળ છે.</translation>
    </message>
    <message>
        <source>The first to win %1 games takes it.</source>
        <translation>જે પહેલાં %1 રમત જીતે તે મૅચ જીતે.</translation>
    </message>
    <message numerus="yes">
        <source>This game is waiting, after %n throw(s).</source>
        <translation>
            <numerusform>આ રમત %n દાવ પછી અધૂરી છે.</numerusform>
            <numerusform>આ રમત %n દાવ પછી અધૂરી છે.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewGameDialogForm</name>
    <message>
        <source>New game</source>
        <translation>નવી રમત</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ખેલાડીઓ</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>કેટલા?</translation>
    </message>
    <message>
        <source>Who starts?</source>
        <translation>કોણ શરૂ કરે?</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>આગોતરો લાભ</translation>
    </message>
    <message>
        <source>Someone has a head start.</source>
        <translation>કોઈને આગોતરો લાભ મળ્યો છે.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>ઘરગથ્થુ નિયમો</translation>
    </message>
    <message>
        <source>These differ from the usual rules.</source>
        <translation>આ સામાન્ય નિયમોથી જુદા છે.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>રમત શરૂ કરો</translation>
    </message>
</context>
<context>
    <name>OtherClassesDialogForm</name>
    <message>
        <source>Other classes</source>
        <translation>બીજા વર્ગો</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Add them to ours</source>
        <translation>આપણામાં ઉમેરો</translation>
    </message>
    <message>
        <source>Show them beside ours</source>
        <translation>આપણી બાજુમાં બતાવો</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>આશરે %n મિનિટ</numerusform>
            <numerusform>આશરે %n મિનિટ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Start</source>
        <extracomment>On a board, with a side&apos;s number after it.</extracomment>
        <translation>શરૂઆત</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>દરવાજો</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>The place on a board where pieces end their race.</extracomment>
        <translation>મુકામ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ઘર</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n સેકન્ડ</numerusform>
            <numerusform>%n સેકન્ડ</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the big square with chalk or tape. Its corners are right when both diagonals are equal. Then add the lines inside, cross the flower squares, and write each square’s name in it.</source>
        <translation>ચૉક કે ટેપથી મોટો ચોરસ દોરો. બંને વિકર્ણ સરખા હોય તો તેના ખૂણા બરાબર છે. પછી અંદરની લીટીઓ દોરો, ફૂલવાળાં ખાનાંમાં ચોકડી કરો, અને દરેક ખાનામાં તેનું નામ લખો.</translation>
    </message>
    <message>
        <source>One square</source>
        <translation>એક ખાનું</translation>
    </message>
    <message>
        <source>Each side</source>
        <translation>દરેક બાજુ</translation>
    </message>
    <message>
        <source>Each diagonal</source>
        <translation>દરેક વિકર્ણ</translation>
    </message>
    <message>
        <source>Tape for the lines</source>
        <translation>લીટીઓ માટે ટેપ</translation>
    </message>
    <message>
        <source>%1 m</source>
        <extracomment>Metres.</extracomment>
        <translation>%1 મી</translation>
    </message>
    <message>
        <source>You need four shells, and four walkers from each team. Row 1 is the side nearest the screen. A walker who reaches the middle sits down outside the board.</source>
        <translation>તમને ચાર કોડી, અને દરેક ટીમમાંથી ચાર ચાલનાર જોઈશે. હરોળ 1 સ્ક્રીનની સૌથી નજીકની બાજુ છે. જે ચાલનાર વચલા ખાનામાં પહોંચે તે પાટની બહાર બેસી જાય.</translation>
    </message>
    <message>
        <source>Human Amdavad: the floor plan</source>
        <translation>માનવ અમદાવાદ: જમીન પરનો નકશો</translation>
    </message>
    <message>
        <source>Answers to the cards</source>
        <translation>કાર્ડના જવાબો</translation>
    </message>
    <message>
        <source>Minutes and step</source>
        <translation>મિનિટ અને તબક્કો</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>શું કરવું</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>જવાબો</translation>
    </message>
    <message>
        <source>The teacher’s plan: %1</source>
        <translation>શિક્ષકનું આયોજન: %1</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>જવાબ:</translation>
    </message>
    <message>
        <source>No position is ticked.</source>
        <translation>એકેય સ્થિતિ પર ખરાની નિશાની નથી.</translation>
    </message>
    <message>
        <source>The arrows show the way of side 1. Each other side goes round the same way, from its own start.</source>
        <translation>તીર પક્ષ 1નો રસ્તો બતાવે છે. બાકીનો દરેક પક્ષ પોતાની શરૂઆતથી આ જ રીતે ફરે છે.</translation>
    </message>
</context>
<context>
    <name>PaperRulesDialogForm</name>
    <message>
        <source>House rules to print</source>
        <translation>છાપવાના ઘરગથ્થુ નિયમો</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ખેલાડીઓ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>આ નિયમો વાપરો</translation>
    </message>
</context>
<context>
    <name>PastGamesDialogForm</name>
    <message>
        <source>Past games</source>
        <translation>જૂની રમતો</translation>
    </message>
    <message>
        <source>There are no games yet. Every game that you play is kept here by itself.</source>
        <translation>હજી કોઈ રમત નથી. તમે રમો તે દરેક રમત અહીં આપમેળે સચવાય છે.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>કાઢી નાખો…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ખોલો</translation>
    </message>
</context>
<context>
    <name>PlayersDialogForm</name>
    <message>
        <source>Players</source>
        <translation>ખેલાડીઓ</translation>
    </message>
    <message>
        <source>You can change who plays each side. The game goes on from where it is.</source>
        <translation>દરેક પક્ષ તરફથી કોણ રમે તે તમે બદલી શકો છો. રમત જ્યાં છે ત્યાંથી આગળ ચાલશે.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>આગળ રમો</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1 વાંચી શકાતી નથી. %2</translation>
    </message>
    <message numerus="yes">
        <source>The list is full, with %n position(s) of your own. Delete one first.</source>
        <translation>
            <numerusform>તમારી પોતાની %n સ્થિતિથી યાદી ભરાઈ ગઈ છે. પહેલાં એક કાઢી નાખો.</numerusform>
            <numerusform>તમારી પોતાની %n સ્થિતિથી યાદી ભરાઈ ગઈ છે. પહેલાં એક કાઢી નાખો.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>એકેય કૂકી જોખમમાં નથી.</translation>
    </message>
</context>
<context>
    <name>PositionsPageForm</name>
    <message>
        <source>The board</source>
        <translation>પાટ</translation>
    </message>
    <message>
        <source>The prepared positions</source>
        <translation>તૈયાર સ્થિતિઓ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>પહેલાંની</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>પછીની</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>વધુ…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>પાછળ</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>અહીંથી રમો</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>This is not a file of puzzles. One begins with &quot;%1 %2&quot;.</source>
        <translation>આ કોયડાઓની ફાઇલ નથી. એવી ફાઇલ &quot;%1 %2&quot; થી શરૂ થાય છે.</translation>
    </message>
    <message>
        <source>These puzzles are in version %1 of the format. This Vimanam reads up to version %2.</source>
        <translation>આ કોયડા ફૉર્મેટના સંસ્કરણ %1માં છે. આ વિમાનમ સંસ્કરણ %2 સુધી વાંચે છે.</translation>
    </message>
    <message>
        <source>A puzzle needs a theme, an answer and a position.</source>
        <translation>કોયડામાં વિષય, જવાબ અને સ્થિતિ જોઈએ.</translation>
    </message>
    <message>
        <source>Write the rules, then a |, then the position and the throw.</source>
        <translation>નિયમો લખો, પછી |, પછી સ્થિતિ અને દાવ.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam practice. One begins with &quot;%1 %2&quot;.</source>
        <translation>આ વિમાનમના મહાવરાની ફાઇલ નથી. એવી ફાઇલ &quot;%1 %2&quot; થી શરૂ થાય છે.</translation>
    </message>
    <message>
        <source>This practice was saved by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>આ મહાવરો નવા વિમાનમમાં, ફૉર્મેટના સંસ્કરણ %1માં સચવાયો છે. આ વિમાનમ સંસ્કરણ %2 સુધી વાંચે છે.</translation>
    </message>
    <message>
        <source>Write solved or missed, then a colon and the position.</source>
        <translation>solved કે missed લખો, પછી ગુરુવિરામ (:) અને સ્થિતિ.</translation>
    </message>
</context>
<context>
    <name>PractisePageForm</name>
    <message>
        <source>The board</source>
        <translation>પાટ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>છોડો</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>શેનો મહાવરો કરવો</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>દાવ</translation>
    </message>
</context>
<context>
    <name>PreferencesDialogForm</name>
    <message>
        <source>Preferences</source>
        <translation>પસંદગીઓ</translation>
    </message>
    <message>
        <source>Each change works at once.</source>
        <translation>દરેક ફેરફાર તરત લાગુ પડે છે.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
</context>
<context>
    <name>PrintDialogForm</name>
    <message>
        <source>On paper</source>
        <translation>કાગળ પર</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>છાપો</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>રમત</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>ઘરગથ્થુ નિયમો…</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>જોડીઓ</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>કોડીઓ</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>દાવ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>નામ</translation>
    </message>
    <message>
        <source>Your class or family</source>
        <translation>તમારો વર્ગ કે કુટુંબ</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>કાગળ</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>શાહી</translation>
    </message>
    <message>
        <source>In English too</source>
        <translation>અંગ્રેજીમાં પણ</translation>
    </message>
    <message>
        <source>The positions to print</source>
        <translation>છાપવાની સ્થિતિઓ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>છાપો…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF સાચવો…</translation>
    </message>
    <message>
        <source>A preview of the page</source>
        <translation>પાનાની ઝલક</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>પહેલાંનું</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>પછીનું</translation>
    </message>
</context>
<context>
    <name>ProgressWords</name>
    <message>
        <source>In your one game without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>મદદ વિનાની તમારી એક રમતમાં તમે %1 સ્તર જેવું રમ્યા, અને પસંદગી દીઠ %2 ગુણ ગુમાવ્યા.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %n games without help, you played like %1, and gave up %2 points for each choice.</source>
        <translation>
            <numerusform>મદદ વિનાની છેલ્લી %n રમતમાં તમે %1 સ્તર જેવું રમ્યા, અને પસંદગી દીઠ %2 ગુણ ગુમાવ્યા.</numerusform>
            <numerusform>મદદ વિનાની છેલ્લી %n રમતમાં તમે %1 સ્તર જેવું રમ્યા, અને પસંદગી દીઠ %2 ગુણ ગુમાવ્યા.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that, you played like %1, and gave up %2.</source>
        <translation>તે પહેલાં તમે %1 સ્તર જેવું રમ્યા હતા, અને %2 ગુમાવ્યા હતા.</translation>
    </message>
    <message>
        <source>Keep playing %1 for now.</source>
        <translation>હમણાં %1 સામે રમતા રહો.</translation>
    </message>
    <message>
        <source>You choose better moves than %1 does. Are you ready for %2?</source>
        <translation>તમે %1 કરતાં સારી ચાલ પસંદ કરો છો. %2 સામે રમવા તૈયાર છો?</translation>
    </message>
    <message>
        <source>You keep beating %1. Are you ready to move up to %2?</source>
        <translation>તમે %1ને વારંવાર હરાવો છો. હવે %2 સામે રમવા તૈયાર છો?</translation>
    </message>
    <message>
        <source>%1 keeps winning. You may enjoy a game against %2 more.</source>
        <translation>%1 વારંવાર જીતે છે. %2 સામે રમવામાં તમને કદાચ વધુ મજા આવશે.</translation>
    </message>
</context>
<context>
    <name>Prompter</name>
    <message>
        <source>Throw</source>
        <translation>ફેંકો</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 વિચારે છે…</translation>
    </message>
    <message>
        <source>%1 rolled %2.</source>
        <translation>%1ના પાસા પર અંક %2 આવ્યો.</translation>
    </message>
    <message>
        <source>So %1 starts.</source>
        <translation>એટલે %1 શરૂ કરે છે.</translation>
    </message>
    <message>
        <source>Press Throw, or the space bar.</source>
        <translation>“ફેંકો” અથવા સ્પેસ બાર દબાવો.</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>%1 ચાલે</translation>
    </message>
    <message>
        <source>There is only one move. Pick it, or press the space bar.</source>
        <translation>એક જ ચાલ છે. તેને પસંદ કરો, અથવા સ્પેસ બાર દબાવો.</translation>
    </message>
    <message>
        <source>%1 is moving…</source>
        <translation>%1 ચાલ ચાલે છે…</translation>
    </message>
    <message>
        <source>%1 is throwing…</source>
        <translation>%1 ફેંકે છે…</translation>
    </message>
    <message>
        <source>%1, there was a better move.</source>
        <translation>%1, આનાથી સારી ચાલ હતી.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>સમય પૂરો!</translation>
    </message>
    <message>
        <source>Every team has had the same number of turns.</source>
        <translation>દરેક ટીમને સરખા વારા મળ્યા છે.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>રમત થોભાવી છે.</translation>
    </message>
    <message>
        <source>It is %1’s turn. Press Go on when you are ready.</source>
        <translation>%1નો વારો છે. તૈયાર હો ત્યારે “ચાલુ રાખો” દબાવો.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>ચાલુ રાખો</translation>
    </message>
    <message>
        <source>It is %1’s turn.</source>
        <translation>%1નો વારો છે.</translation>
    </message>
    <message>
        <source>You are looking at the start.</source>
        <translation>તમે શરૂઆત જોઈ રહ્યા છો.</translation>
    </message>
    <message>
        <source>Step forward to see what happened.</source>
        <translation>શું થયું તે જોવા આગળ વધો.</translation>
    </message>
    <message>
        <source>You are looking at throw %1 of %2.</source>
        <translation>તમે %2માંથી દાવ નંબર %1 જોઈ રહ્યા છો.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>એક પાછળ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>પાછળ</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>એક આગળ</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>આગળ</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>અહીંથી રમો</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>અંતે જાઓ</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1એ હાર માની.</translation>
    </message>
    <message>
        <source>Play again, or pick a line above to look back.</source>
        <translation>ફરી રમો, અથવા પાછળનું જોવા ઉપરની કોઈ લીટી પસંદ કરો.</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>File</source>
        <translation>ફાઇલ</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>ફોલ્ડર</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>ડ્રાઇવ</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>અજાણ્યું</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Step up</source>
        <translation>વધારો</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>ઘટાડો</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>બધું પસંદ કરો</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Back</source>
        <translation>પાછળ</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>આગળ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ખોલો</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>ખોલો</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>સાચવો</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>આ નામે સાચવો</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>પસંદ કરો</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>ફાઇલનું નામ:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>ફાઇલનો પ્રકાર:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>આમાં જુઓ:</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>ઉપરનું ફોલ્ડર</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>નવું ફોલ્ડર બનાવો</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>નવું ફોલ્ડર</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>નવું ફોલ્ડર</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>યાદી રૂપે</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>વિગત સાથે</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>છુપાયેલી ફાઇલો બતાવો</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>બતાવો: </translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>નામ બદલો</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>કાઢી નાખો</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>કાઢી નાખો</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>હટાવો</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>તમારે ખરેખર &apos;%1&apos; કાઢી નાખવું છે?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>&apos;%1&apos; માં લખવાની મનાઈ છે.
તો પણ તેને કાઢી નાખવું છે?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>ફોલ્ડર કાઢી શકાયું નથી.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 પહેલેથી છે.
તેને બદલી નાખવું છે?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
ફાઇલ મળી નથી.
ફાઇલનું નામ સાચું છે કે નહીં તે તપાસો.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
ફોલ્ડર મળ્યું નથી.
ફોલ્ડરનું નામ સાચું છે કે નહીં તે તપાસો.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>નામ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>કદ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>પ્રકાર</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>ફેરફારની તારીખ</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>કમ્પ્યુટર</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>મારું કમ્પ્યુટર</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>પાછું લો</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ફરી કરો</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>કાપો</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>કૉપિ કરો</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>પેસ્ટ કરો</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>કાઢી નાખો</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>બધું પસંદ કરો</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>બરાબર</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>હા</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>ના</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ખોલો</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>સાચવો</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>Print</source>
        <translation>છાપો</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>છાપો</translation>
    </message>
    <message>
        <source>&amp;Options &gt;&gt;</source>
        <translation>વિકલ્પો &gt;&gt;</translation>
    </message>
    <message>
        <source>&amp;Options &lt;&lt;</source>
        <translation>વિકલ્પો &lt;&lt;</translation>
    </message>
    <message>
        <source>Print to File (PDF)</source>
        <translation>ફાઇલમાં છાપો (PDF)</translation>
    </message>
    <message>
        <source>Write PDF file</source>
        <translation>PDF ફાઇલ બનાવો</translation>
    </message>
    <message>
        <source>Local file</source>
        <translation>સ્થાનિક ફાઇલ</translation>
    </message>
    <message>
        <source>All Pages</source>
        <translation>બધાં પાનાં</translation>
    </message>
    <message>
        <source>Odd Pages</source>
        <translation>એકી પાનાં</translation>
    </message>
    <message>
        <source>Even Pages</source>
        <translation>બેકી પાનાં</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Copies</source>
        <translation>નકલો</translation>
    </message>
    <message>
        <source>Copies:</source>
        <translation>નકલો:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>વિકલ્પો</translation>
    </message>
    <message>
        <source>Print range</source>
        <translation>કયાં પાનાં છાપવાં</translation>
    </message>
    <message>
        <source>Print all</source>
        <translation>બધું છાપો</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>પાનાં</translation>
    </message>
    <message>
        <source>Pages from</source>
        <translation>પાનાં</translation>
    </message>
    <message>
        <source>to</source>
        <translation>થી</translation>
    </message>
    <message>
        <source>Page Set:</source>
        <translation>પાનાંનો સમૂહ:</translation>
    </message>
    <message>
        <source>Output Settings</source>
        <translation>આઉટપુટ સેટિંગ</translation>
    </message>
    <message>
        <source>Collate</source>
        <translation>ક્રમમાં ગોઠવો</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>ઊલટો ક્રમ</translation>
    </message>
    <message>
        <source>Color Mode</source>
        <translation>રંગનો પ્રકાર</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>રંગીન</translation>
    </message>
    <message>
        <source>Grayscale</source>
        <translation>શ્વેત-શ્યામ</translation>
    </message>
    <message>
        <source>Double Sided Printing</source>
        <translation>બંને બાજુ છાપકામ</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>બંધ</translation>
    </message>
    <message>
        <source>Long side binding</source>
        <translation>લાંબી બાજુએ બાંધણી</translation>
    </message>
    <message>
        <source>Short side binding</source>
        <translation>ટૂંકી બાજુએ બાંધણી</translation>
    </message>
</context>
<context>
    <name>QPrintWidget</name>
    <message>
        <source>Printer</source>
        <translation>પ્રિન્ટર</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>નામ:</translation>
    </message>
    <message>
        <source>P&amp;roperties</source>
        <translation>ગુણધર્મો</translation>
    </message>
    <message>
        <source>Location:</source>
        <translation>સ્થાન:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>પ્રકાર:</translation>
    </message>
    <message>
        <source>Output &amp;file:</source>
        <translation>આઉટપુટ ફાઇલ:</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Scroll here</source>
        <translation>અહીં સરકાવો</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>સૌથી ઉપર</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>સૌથી નીચે</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>એક પાનું ઉપર</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>એક પાનું નીચે</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>ઉપર સરકાવો</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>નીચે સરકાવો</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>ડાબો છેડો</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>જમણો છેડો</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>એક પાનું ડાબે</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>એક પાનું જમણે</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>ડાબે સરકાવો</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>જમણે સરકાવો</translation>
    </message>
</context>
<context>
    <name>QuestionDialogForm</name>
    <message>
        <source>Your question</source>
        <translation>તમારો પ્રશ્ન</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>શીર્ષક</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>પ્રશ્ન</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>જવાબ</translation>
    </message>
    <message>
        <source>Use this as the answer</source>
        <translation>આને જવાબ બનાવો</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Save in the list</source>
        <translation>યાદીમાં સાચવો</translation>
    </message>
</context>
<context>
    <name>RankingDialogForm</name>
    <message>
        <source>The teams are ranked by the steps of all their walkers, added up.</source>
        <translation>ટીમના બધા ચાલનારનાં પગલાંના સરવાળા પરથી ટીમોનો ક્રમ નક્કી થાય છે.</translation>
    </message>
    <message>
        <source>Play 5 more minutes</source>
        <translation>વધુ 5 મિનિટ રમો</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>પાટ જુઓ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>થઈ ગયું</translation>
    </message>
</context>
<context>
    <name>ReadingDialogForm</name>
    <message>
        <source>Up</source>
        <translation>ઉપર</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>નીચે</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>%1 threw %2.</source>
        <translation>%1નો દાવ %2 પડ્યો.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>બીજી વિન્ડો આ ફાઇલ વાપરી રહી છે.</translation>
    </message>
    <message>
        <source>This is not a file of Vimanam results. One begins with &quot;%1 %2&quot;.</source>
        <translation>આ વિમાનમનાં પરિણામોની ફાઇલ નથી. એવી ફાઇલ &quot;%1 %2&quot; થી શરૂ થાય છે.</translation>
    </message>
    <message>
        <source>These results were written by a newer Vimanam, in version %1 of the format. This one reads up to version %2.</source>
        <translation>આ પરિણામો નવા વિમાનમમાં, ફૉર્મેટના સંસ્કરણ %1માં લખાયાં છે. આ વિમાનમ સંસ્કરણ %2 સુધી વાંચે છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of a result.</source>
        <translation>&quot;%1&quot; પરિણામનો ભાગ નથી.</translation>
    </message>
    <message>
        <source>A result needs a time, a seed, a game, a level, an outcome and a name.</source>
        <translation>પરિણામમાં સમય, સીડ, રમત, સ્તર, હાર-જીત અને નામ જોઈએ.</translation>
    </message>
    <message>
        <source>There is no game called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; નામની કોઈ રમત નથી.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not won, lost or shared.</source>
        <translation>&quot;%1&quot; એ won, lost કે shared નથી.</translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message>
        <source>Against</source>
        <translation>કોની સામે</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>જીત</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>હાર</translation>
    </message>
    <message>
        <source>You shared</source>
        <translation>સહિયારી</translation>
    </message>
    <message>
        <source>Games ago</source>
        <translation>કેટલી રમત પહેલાં</translation>
    </message>
    <message>
        <source>You played like</source>
        <translation>કોના જેવું રમ્યા</translation>
    </message>
    <message>
        <source>Points given up</source>
        <translation>ગુમાવેલા ગુણ</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>મદદ સાથે</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>હા</translation>
    </message>
    <message>
        <source>No</source>
        <translation>ના</translation>
    </message>
    <message>
        <source>%1 and %2 · %3</source>
        <translation>%1 અને %2 · %3</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and you will see here how you do against each of its levels.</source>
        <translation>કમ્પ્યુટર સામે એક રમત પૂરી કરો, પછી તેના દરેક સ્તર સામે તમે કેવું રમો છો તે અહીં દેખાશે.</translation>
    </message>
    <message>
        <source>This is page %1 of %2. Those who played last come first.</source>
        <translation>આ %2માંથી પાનું %1 છે. જે છેલ્લે રમ્યા તે પહેલાં આવે છે.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>પછીનું પાનું</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>પહેલું પાનું</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win, and points are counted for each choice. Help means hints, the coach or undo.</source>
        <translation>એક ગુણ એટલે જીતવાની 100માંથી 1 શક્યતા, અને ગુણ પસંદગી દીઠ ગણાય છે. મદદ એટલે સંકેત, કોચ કે “પાછું લો”.</translation>
    </message>
    <message>
        <source>To keep your results apart from other people’s, type your name when you start a game. Games between two people count once both have names.</source>
        <translation>તમારાં પરિણામો બીજાંથી અલગ રાખવા, રમત શરૂ કરતી વખતે તમારું નામ લખો. બે વ્યક્તિ વચ્ચેની રમત બંનેનાં નામ હોય ત્યારે જ ગણાય છે.</translation>
    </message>
    <message>
        <source>No new results are kept until this file is mended or removed: %1</source>
        <translation>આ ફાઇલ સુધારો કે હટાવો નહીં ત્યાં સુધી નવાં પરિણામો સચવાશે નહીં: %1</translation>
    </message>
    <message>
        <source>How you played in your last games</source>
        <translation>છેલ્લી રમતોમાં તમે કેવું રમ્યા</translation>
    </message>
</context>
<context>
    <name>ReviewPanelForm</name>
    <message>
        <source>Review</source>
        <translation>સમીક્ષા</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
    <message>
        <source>How far the review has got</source>
        <translation>સમીક્ષા ક્યાં સુધી પહોંચી</translation>
    </message>
    <message>
        <source>The chances to win through the game</source>
        <translation>આખી રમત દરમિયાન જીતવાની શક્યતા</translation>
    </message>
    <message>
        <source>The mistakes</source>
        <translation>ભૂલો</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>બતાવો</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>ફરી અજમાવો</translation>
    </message>
</context>
<context>
    <name>RiskPanelForm</name>
    <message>
        <source>The risks</source>
        <translation>જોખમો</translation>
    </message>
    <message>
        <source>Next throw</source>
        <translation>હવેનો દાવ</translation>
    </message>
    <message>
        <source>Whole turn</source>
        <translation>આખો વારો</translation>
    </message>
</context>
<context>
    <name>RiskWords</name>
    <message>
        <source>%1 then %2</source>
        <extracomment>One throw and then another.</extracomment>
        <translation>%1 અને પછી %2</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <extracomment>Two ways to make a capture.</extracomment>
        <translation>%1, અથવા %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 કે %2</translation>
    </message>
    <message>
        <source>%1 needs %2, or other throws.</source>
        <translation>%1ને %2, અથવા બીજા દાવ જોઈએ.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1ને %2 જોઈએ.</translation>
    </message>
    <message>
        <source>After move %1: %2.</source>
        <translation>ચાલ %1 પછી: %2.</translation>
    </message>
    <message>
        <source>%1, %2 on square %3: %4.</source>
        <translation>%1, ખાના %3 પર %2: %4.</translation>
    </message>
    <message>
        <source>%1, %2 on its step %3: %4.</source>
        <translation>%1, %2, પગલું %3: %4.</translation>
    </message>
    <message>
        <source>no risk</source>
        <translation>જોખમ નથી</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1થી %2</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>આશરે %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The moved %1 is safe.</source>
        <translation>ચલાવેલ %1 સલામત છે.</translation>
    </message>
    <message>
        <source>For the moved %1 alone it is %2.</source>
        <translation>ફક્ત ચલાવેલ %1 માટે તે %2 છે.</translation>
    </message>
</context>
<context>
    <name>RivalryWords</name>
    <message>
        <source>In all their games, %1 has won %2 and %3 has won %4.</source>
        <translation>તેમની બધી રમતોમાંથી %1એ %2 અને %3એ %4 જીતી છે.</translation>
    </message>
    <message numerus="yes">
        <source>They shared %n game(s).</source>
        <translation>
            <numerusform>%n રમતમાં તેમની સહિયારી જીત થઈ.</numerusform>
            <numerusform>%n રમતમાં તેમની સહિયારી જીત થઈ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>&quot;%1&quot; is not a throw in this game. Use one of: %2.</source>
        <translation>&quot;%1&quot; આ રમતનો દાવ નથી. આમાંથી એક વાપરો: %2.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use a number from %3 to %4.</source>
        <translation>ઘરગથ્થુ નિયમ %1 &quot;%2&quot; ન હોઈ શકે. %3થી %4 સુધીની સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>The house rule %1 cannot be &quot;%2&quot;. Use one of: %3.</source>
        <translation>ઘરગથ્થુ નિયમ %1 &quot;%2&quot; ન હોઈ શકે. આમાંથી એક વાપરો: %3.</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;. Use one of: %2.</source>
        <translation>&quot;%1&quot; નામના કોઈ નિયમો નથી. આમાંથી એક વાપરો: %2.</translation>
    </message>
    <message>
        <source>The rules %1 have no house rule &quot;%2&quot;. Use one of: %3.</source>
        <translation>%1 નિયમોમાં &quot;%2&quot; નામનો ઘરગથ્થુ નિયમ નથી. આમાંથી એક વાપરો: %3.</translation>
    </message>
    <message>
        <source>With %1=%2, the house rule %3 must be %4 or less, not %5.</source>
        <translation>%1=%2 હોય ત્યારે ઘરગથ્થુ નિયમ %3 વધુમાં વધુ %4 હોવો જોઈએ, %5 નહીં.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a house rule. Write NAME=VALUE, such as %2=%3.</source>
        <translation>&quot;%1&quot; ઘરગથ્થુ નિયમ નથી. નામ=કિંમત લખો, જેમ કે %2=%3.</translation>
    </message>
    <message>
        <source>The rules %1 are for %2 players, not %3.</source>
        <translation>%1 નિયમો %2 ખેલાડી માટે છે, %3 માટે નહીં.</translation>
    </message>
    <message>
        <source>These rules need %1 players, not %2.</source>
        <translation>આ નિયમોમાં %1 ખેલાડી જોઈએ, %2 નહીં.</translation>
    </message>
    <message>
        <source>The starting position is for other rules.</source>
        <translation>શરૂઆતની સ્થિતિ બીજા નિયમો માટેની છે.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>રમત પૂરી થઈ ચૂકી છે.</translation>
    </message>
    <message>
        <source>The throw before this one has no move.</source>
        <translation>આની પહેલાંના દાવની કોઈ ચાલ નથી.</translation>
    </message>
    <message>
        <source>These dice cannot throw %1.</source>
        <translation>આ પાસાથી %1 પડી શકે નહીં.</translation>
    </message>
    <message>
        <source>There must be a throw before a move.</source>
        <translation>ચાલ પહેલાં દાવ હોવો જોઈએ.</translation>
    </message>
    <message>
        <source>That move is not legal now.</source>
        <translation>તે ચાલ અત્યારે નિયમ મુજબની નથી.</translation>
    </message>
    <message>
        <source>Only a player in a game for two can resign.</source>
        <translation>બે જણની રમતનો ખેલાડી જ હાર માની શકે.</translation>
    </message>
    <message>
        <source>There is no throw to forfeit.</source>
        <translation>જતો કરવા માટે કોઈ દાવ નથી.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no seat. The seats are 1 to %2.</source>
        <translation>&quot;%1&quot; કોઈ પક્ષ નથી. પક્ષો 1થી %2 છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place. Use home, off or a step from %2 to %3.</source>
        <translation>&quot;%1&quot; કોઈ જગ્યા નથી. home, off અથવા %2થી %3 સુધીનું પગલું લખો.</translation>
    </message>
    <message>
        <source>This game has no gates, so leave out the +.</source>
        <translation>આ રમતમાં દરવાજા નથી, એટલે + ન લખો.</translation>
    </message>
    <message>
        <source>Seat %1 must list %2 pieces, but it lists %3.</source>
        <translation>પક્ષ %1ની યાદીમાં %2 કૂકી જોઈએ, પણ %3 છે.</translation>
    </message>
    <message>
        <source>The position must end with : and the sun&apos;s step, from 0 to %1.</source>
        <translation>સ્થિતિને અંતે : અને સૂરજનું પગલું (0થી %1) હોવું જોઈએ.</translation>
    </message>
    <message>
        <source>The position must end with : and the rounds played, from 0 to %1.</source>
        <translation>સ્થિતિને અંતે : અને રમાયેલા રાઉન્ડ (0થી %1) હોવા જોઈએ.</translation>
    </message>
    <message>
        <source>Nothing is counted here, so leave out &quot;:%1&quot;.</source>
        <translation>અહીં કંઈ ગણાતું નથી, એટલે &quot;:%1&quot; ન લખો.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count of throws in a row. Use 1 to %2.</source>
        <translation>&quot;%1&quot; સળંગ દાવની સંખ્યા નથી. 1થી %2 વાપરો.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seat to throw. Use 1 to %2, or - after the end.</source>
        <translation>&quot;%1&quot; દાવ ફેંકનાર પક્ષ નથી. 1થી %2 વાપરો, અથવા રમત પૂરી થયા પછી - લખો.</translation>
    </message>
    <message>
        <source>A position is the seats, a space and the seat to throw, as in %1</source>
        <translation>સ્થિતિમાં પક્ષો, એક ખાલી જગ્યા અને દાવ ફેંકનાર પક્ષ હોય છે, જેમ કે %1</translation>
    </message>
    <message>
        <source>The position must have %1 seats, but it has %2.</source>
        <translation>સ્થિતિમાં %1 પક્ષ જોઈએ, પણ %2 છે.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a legal move with a throw of %2. Use one of: %3.</source>
        <translation>%2ના દાવ સાથે &quot;%1&quot; નિયમ મુજબની ચાલ નથી. આમાંથી એક વાપરો: %3.</translation>
    </message>
    <message>
        <source>Write a position and then a throw, as in %1 1</source>
        <translation>પહેલાં સ્થિતિ અને પછી દાવ લખો, જેમ કે %1 1</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to make.</source>
        <translation>રમત પૂરી થઈ ગઈ છે, એટલે કોઈ ચાલ ચાલવાની નથી.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a player. Use one of: %2.</source>
        <translation>&quot;%1&quot; કોઈ ખેલાડી નથી. આમાંથી એક વાપરો: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Use one of: %2.</source>
        <translation>&quot;%1&quot; કોઈ રંગ નથી. આમાંથી એક વાપરો: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a seed. Use a whole number from 0 to %2.</source>
        <translation>&quot;%1&quot; સીડ નથી. 0થી %2 સુધીની પૂર્ણ સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>A piece of seat %1 can only be taken by another seat.</source>
        <translation>પક્ષ %1ની કૂકીને બીજો પક્ષ જ પકડી શકે.</translation>
    </message>
    <message>
        <source>The lion of seat %1 must be on a square from 1 to %2, or taken.</source>
        <translation>પક્ષ %1નો સિંહ 1થી %2 સુધીના કોઈ ખાના પર, અથવા પકડાયેલો હોવો જોઈએ.</translation>
    </message>
    <message>
        <source>The steps run from 1 to %1.</source>
        <translation>પગલાં 1થી %1 સુધી છે.</translation>
    </message>
    <message>
        <source>Seat %1 has two pieces on the head, which holds only one.</source>
        <translation>માથા પર પક્ષ %1ની બે કૂકી છે, પણ ત્યાં એક જ રહી શકે.</translation>
    </message>
    <message>
        <source>Opponents cannot stand together on square %1.</source>
        <translation>ખાના %1 પર હરીફો સાથે રહી શકે નહીં.</translation>
    </message>
    <message>
        <source>The lion on square %1 must stand alone.</source>
        <translation>ખાના %1 પરનો સિંહ એકલો હોવો જોઈએ.</translation>
    </message>
    <message>
        <source>The game is over exactly when the sun is on step %1.</source>
        <translation>સૂરજ પગલા %1 પર હોય ત્યારે, અને ત્યારે જ, રમત પૂરી થાય છે.</translation>
    </message>
    <message>
        <source>The game is over exactly when %1 rounds have been played.</source>
        <translation>%1 રાઉન્ડ રમાઈ જાય ત્યારે, અને ત્યારે જ, રમત પૂરી થાય છે.</translation>
    </message>
    <message>
        <source>With the sun on step %1, it is the turn of seat %2.</source>
        <translation>સૂરજ પગલા %1 પર હોય ત્યારે પક્ષ %2નો વારો હોય.</translation>
    </message>
    <message>
        <source>No piece is taken for good in this game.</source>
        <translation>આ રમતમાં કોઈ કૂકી કાયમ માટે પકડાતી નથી.</translation>
    </message>
    <message>
        <source>This game has no home. Pieces start on step 0.</source>
        <translation>આ રમતમાં ઘર નથી. કૂકીઓ પગલા 0થી શરૂ કરે છે.</translation>
    </message>
    <message>
        <source>The last step is %1.</source>
        <translation>છેલ્લું પગલું %1 છે.</translation>
    </message>
    <message>
        <source>No piece stays on step %1. One that lands there is off.</source>
        <translation>પગલા %1 પર કોઈ કૂકી રહેતી નથી. ત્યાં પહોંચે તે પાકી જાય છે.</translation>
    </message>
    <message>
        <source>Seat %1 has a piece past its gate, but the gate is shut.</source>
        <translation>પક્ષ %1ની એક કૂકી દરવાજાની પાર છે, પણ દરવાજો બંધ છે.</translation>
    </message>
    <message>
        <source>Seat %1 has every piece on its start, so its gate must be shut.</source>
        <translation>પક્ષ %1ની બધી કૂકી શરૂઆતના ખાને છે, એટલે તેનો દરવાજો બંધ હોવો જોઈએ.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2 with an opponent, but that square is not safe.</source>
        <translation>પક્ષ %1ના પગલા %2 પર હરીફ પણ છે, પણ તે ખાનું સલામત નથી.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow one piece to a square.</source>
        <translation>પક્ષ %1ના પગલા %2 પર એકથી વધુ કૂકી છે, પણ આ નિયમોમાં એક ખાનામાં એક જ કૂકી રહી શકે.</translation>
    </message>
    <message>
        <source>Seat %1 shares its step %2, but these rules allow that only on safe squares.</source>
        <translation>પક્ષ %1ના પગલા %2 પર એકથી વધુ કૂકી છે, પણ આ નિયમોમાં એવું ફક્ત સલામત ખાનાંમાં જ ચાલે.</translation>
    </message>
    <message>
        <source>Only one seat can have every piece off.</source>
        <translation>ફક્ત એક જ પક્ષની બધી કૂકી પાકેલી હોઈ શકે.</translation>
    </message>
    <message>
        <source>A seat has every piece off, so the game must be over.</source>
        <translation>એક પક્ષની બધી કૂકી પાકી ગઈ છે, એટલે રમત પૂરી થયેલી હોવી જોઈએ.</translation>
    </message>
    <message>
        <source>The game is marked as over, but no seat has every piece off.</source>
        <translation>રમત પૂરી થયેલી દર્શાવી છે, પણ કોઈ પક્ષની બધી કૂકી પાકી નથી.</translation>
    </message>
    <message>
        <source>The sides are past each other, so the truce must open every gate.</source>
        <translation>પક્ષો એકબીજાને વટાવી ગયા છે, એટલે સુલેહથી બધા દરવાજા ખૂલવા જોઈએ.</translation>
    </message>
</context>
<context>
    <name>RulesSetter</name>
    <message>
        <source>You see</source>
        <translation>શું દેખાય</translation>
    </message>
    <message>
        <source>It counts</source>
        <translation>કેટલા ગણાય</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>શું કરવું</translation>
    </message>
</context>
<context>
    <name>RulesWords</name>
    <message>
        <source>%1 in %2</source>
        <translation>%2માંથી %1</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>1%થી ઓછી</translation>
    </message>
    <message>
        <source>† marks our own decision, where the published rules do not say.</source>
        <translation>જ્યાં પ્રકાશિત નિયમો કંઈ કહેતા નથી ત્યાં અમે લીધેલો નિર્ણય † થી દર્શાવ્યો છે.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a shell lands mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>આ રમતમાં કોડી 100માંથી %n વાર ચત્તી પડે છે.</numerusform>
            <numerusform>આ રમતમાં કોડી 100માંથી %n વાર ચત્તી પડે છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw again.</source>
        <translation>ફરી ફેંકો.</translation>
    </message>
</context>
<context>
    <name>SaveNotices</name>
    <message>
        <source>We will keep trying.</source>
        <translation>અમે પ્રયત્ન ચાલુ રાખીશું.</translation>
    </message>
    <message>
        <source>This game is open in another window or on another computer, so you are playing in a copy.</source>
        <translation>આ રમત બીજી વિન્ડોમાં કે બીજા કમ્પ્યુટર પર ખુલ્લી છે, એટલે તમે તેની નકલમાં રમો છો.</translation>
    </message>
    <message>
        <source>This class is open in another window or on another computer, so your changes go into a copy.</source>
        <translation>આ વર્ગ બીજી વિન્ડોમાં કે બીજા કમ્પ્યુટર પર ખુલ્લો છે, એટલે તમારા ફેરફારો તેની નકલમાં જાય છે.</translation>
    </message>
    <message>
        <source>“Save as” can put a game on another drive.</source>
        <translation>“આ નામે સાચવો” વડે રમત બીજી ડ્રાઇવ પર મૂકી શકાય.</translation>
    </message>
    <message>
        <source>“Export” can put the tallies on another drive.</source>
        <translation>“નિકાસ” વડે ગણતરી બીજી ડ્રાઇવ પર મૂકી શકાય.</translation>
    </message>
</context>
<context>
    <name>SeatRowForm</name>
    <message>
        <source>Real throws</source>
        <translation>અસલી દાવ</translation>
    </message>
    <message>
        <source>Throw on your own table, and tap in what you see.</source>
        <translation>તમારા ટેબલ પર ફેંકો, અને જે દેખાય તે અહીં નોંધો.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>કોચ</translation>
    </message>
    <message>
        <source>The coach speaks up after a big mistake.</source>
        <translation>મોટી ભૂલ થાય પછી કોચ ટોકે છે.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 અને %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>લીટી %1: %2</translation>
    </message>
</context>
<context>
    <name>SheetDialogForm</name>
    <message>
        <source>The shaded cells will be read. Click the mark of a row or a column to change it.</source>
        <translation>રંગેલાં ખાનાં વાંચવામાં આવશે. હરોળ કે સ્તંભની નિશાની બદલવા તે નિશાની પર ક્લિક કરો.</translation>
    </message>
    <message>
        <source>Your sheet. Press Space to mark a row or a column.</source>
        <translation>તમારી શીટ. હરોળ કે સ્તંભ પર નિશાની કરવા Space દબાવો.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>છોડી દો</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>નોંધ</translation>
    </message>
    <message>
        <source>Turn the table</source>
        <translation>કોષ્ટક ફેરવો</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>કોડીઓ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
</context>
<context>
    <name>SidePanelForm</name>
    <message>
        <source>The throws so far</source>
        <translation>અત્યાર સુધીના દાવ</translation>
    </message>
    <message>
        <source>The throw</source>
        <translation>દાવ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>પાછું લો</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>સંકેત</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>ફેંકો</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>You played like %2 this time. For each choice, you gave up %3 points of your chance to win.</source>
        <translation>આ વખતે તમે %2 સ્તર જેવું રમ્યા. પસંદગી દીઠ તમે જીતવાની શક્યતાના %3 ગુણ ગુમાવ્યા.</translation>
    </message>
    <message>
        <source>%1 played like %2.</source>
        <translation>%1ની રમત %2 સ્તર જેવી હતી.</translation>
    </message>
    <message>
        <source>This game was played with help.</source>
        <translation>આ રમત મદદ સાથે રમાઈ હતી.</translation>
    </message>
</context>
<context>
    <name>SlidePageForm</name>
    <message>
        <source>A picture</source>
        <translation>ચિત્ર</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>It has %n piece(s) at home.</source>
        <translation>
            <numerusform>તેની %n કૂકી ઘરમાં છે.</numerusform>
            <numerusform>તેની %n કૂકી ઘરમાં છે.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) finished.</source>
        <translation>
            <numerusform>તેની %n કૂકી પાકી ગઈ છે.</numerusform>
            <numerusform>તેની %n કૂકી પાકી ગઈ છે.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) safe on step %1.</source>
        <translation>
            <numerusform>તેની %n કૂકી પગલા %1 પર સલામત છે.</numerusform>
            <numerusform>તેની %n કૂકી પગલા %1 પર સલામત છે.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n piece(s) on step %1.</source>
        <translation>
            <numerusform>તેની %n કૂકી પગલા %1 પર છે.</numerusform>
            <numerusform>તેની %n કૂકી પગલા %1 પર છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 is on step %2.</source>
        <translation>%1 પગલા %2 પર છે.</translation>
    </message>
    <message>
        <source>The %1 is at home.</source>
        <translation>%1 ઘરમાં છે.</translation>
    </message>
    <message>
        <source>The %1 has finished.</source>
        <translation>%1 મુકામ પર છે.</translation>
    </message>
    <message>
        <source>The %1 has been taken.</source>
        <translation>%1 હરીફના કબજામાં છે.</translation>
    </message>
    <message>
        <source>On the route of %2, step %3 holds a piece of %1.</source>
        <translation>%2ના માર્ગમાં પગલા %3 પર %1ની કૂકી છે.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to step %3.</source>
        <translation>%1 પગલા %2થી પગલા %3 પર જાય છે.</translation>
    </message>
    <message>
        <source>The %1 goes from home to step %3.</source>
        <translation>%1 ઘરથી પગલા %3 પર જાય છે.</translation>
    </message>
    <message>
        <source>The %1 goes from step %2 to the finish.</source>
        <translation>%1 પગલા %2થી મુકામે જાય છે.</translation>
    </message>
    <message>
        <source>The sun is on step %1.</source>
        <translation>સૂરજ પગલા %1 પર છે.</translation>
    </message>
</context>
<context>
    <name>StartPageForm</name>
    <message>
        <source>Vimanam</source>
        <translation>વિમાનમ</translation>
    </message>
    <message>
        <source>A race of coins and cowrie shells from South India</source>
        <translation>કૂકી અને કોડીથી રમાતી દક્ષિણ ભારતની દોડ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>ચાલુ રાખો</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>શીખો</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>મહાવરો</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>બે ખેલાડી</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>કમ્પ્યુટર સામે રમો</translation>
    </message>
    <message>
        <source>Names and level…</source>
        <translation>નામ અને સ્તર…</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>વધુ રમતો…</translation>
    </message>
    <message>
        <source>Past games…</source>
        <translation>જૂની રમતો…</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>વર્ગખંડ</translation>
    </message>
</context>
<context>
    <name>SummaryDialogForm</name>
    <message>
        <source>See the board</source>
        <translation>પાટ જુઓ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>સમીક્ષા</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>નવી રમત…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>ફરી રમો</translation>
    </message>
</context>
<context>
    <name>TallyPageWords</name>
    <message>
        <source>Our names:</source>
        <translation>અમારાં નામ:</translation>
    </message>
    <message>
        <source>We think the commonest number of mouths up will be:</source>
        <translation>અમને લાગે છે કે સૌથી વધુ વાર આટલી કોડી ચત્તી પડશે:</translation>
    </message>
    <message numerus="yes">
        <source>Take %n shell(s).</source>
        <translation>
            <numerusform>%n કોડી લો.</numerusform>
            <numerusform>%n કોડી લો.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shake and throw them %Ln time(s).</source>
        <translation>
            <numerusform>તેમને હલાવીને %Ln વાર ફેંકો.</numerusform>
            <numerusform>તેમને હલાવીને %Ln વાર ફેંકો.</numerusform>
        </translation>
    </message>
    <message>
        <source>After each throw, count the mouths that are up and make one tally mark in that row. With ordinary dice, count a 1, 3 or 5 as a mouth up.</source>
        <translation>દરેક દાવ પછી ચત્તી કોડીઓ ગણો અને તે હરોળમાં એક આવૃત્તિ-ચિહ્ન કરો. સાદા પાસા હોય તો 1, 3 કે 5ને ચત્તી ગણો.</translation>
    </message>
    <message>
        <source>Mouths up</source>
        <translation>ચત્તી કોડી</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>ઉદાહરણ</translation>
    </message>
    <message>
        <source>Squares moved</source>
        <translation>ચાલેલાં ખાનાં</translation>
    </message>
    <message>
        <source>Tally marks</source>
        <translation>આવૃત્તિ-ચિહ્ન</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>સંખ્યા</translation>
    </message>
    <message>
        <source>Add up the counts. Do they come to %L1?</source>
        <translation>સંખ્યાઓનો સરવાળો કરો. તે %L1 થાય છે?</translation>
    </message>
    <message>
        <source>Our commonest number of mouths up was:</source>
        <translation>અમારે સૌથી વધુ વાર આટલી કોડી ચત્તી પડી:</translation>
    </message>
    <message>
        <source>We think that is because:</source>
        <translation>અમારા મતે તેનું કારણ:</translation>
    </message>
    <message>
        <source>Tally sheet %1</source>
        <translation>ગણતરી-પત્રક %1</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>રીતો ગણો</translation>
    </message>
    <message>
        <source>Each row of circles is one throw. Shade the shells that are mouth up. Find every different way, and count them. You will not need all the circles.</source>
        <translation>વર્તુળોની દરેક હરોળ એક દાવ છે. ચત્તી કોડીઓમાં રંગ પૂરો. બધી જુદી જુદી રીતો શોધો અને ગણો. બધાં વર્તુળોની જરૂર નહીં પડે.</translation>
    </message>
    <message>
        <source>The different ways</source>
        <translation>જુદી જુદી રીતો</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>કેટલી?</translation>
    </message>
    <message>
        <source>How many ways are there in all?</source>
        <translation>કુલ કેટલી રીતો છે?</translation>
    </message>
</context>
<context>
    <name>TeachingMaterial</name>
    <message>
        <source>Press Classroom on the first screen, and then the lesson. Go forward with a clicker or Page Down, and back with Page Up. You can leave, and come back to the same step.</source>
        <translation>પહેલી સ્ક્રીન પર “વર્ગખંડ” દબાવો, અને પછી પાઠ દબાવો. ક્લિકર કે Page Down વડે આગળ જાઓ, અને Page Up વડે પાછળ. તમે વચ્ચેથી નીકળીને તે જ તબક્કે પાછા આવી શકો છો.</translation>
    </message>
</context>
<context>
    <name>Teams</name>
    <message>
        <source>Team %1</source>
        <translation>ટીમ %1</translation>
    </message>
    <message numerus="yes">
        <source>That is too many. A team can have up to %n member(s).</source>
        <translation>
            <numerusform>આ બહુ વધારે છે. ટીમમાં %n સભ્ય સુધી હોઈ શકે.</numerusform>
            <numerusform>આ બહુ વધારે છે. ટીમમાં %n સભ્ય સુધી હોઈ શકે.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put commas between the names.</source>
        <translation>નામો વચ્ચે અલ્પવિરામ મૂકો.</translation>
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
        <translation>વ્યક્તિ</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>શિખાઉ</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>શોખીન</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>કુશળ</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>નિષ્ણાત</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>ઉસ્તાદ</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>આડેધડ</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>લાલચુ</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>સોનેરી</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>વાદળી</translation>
    </message>
    <message>
        <source>White</source>
        <translation>સફેદ</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>લીલો</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ગુલાબી</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>જાંબલી</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>ખેલાડી %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>કમ્પ્યુટર</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>કમ્પ્યુટર %1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>એક રમત</translation>
    </message>
    <message>
        <source>Best of %1</source>
        <translation>%1 રમતની મૅચ</translation>
    </message>
    <message>
        <source>no mouths up</source>
        <translation>એકેય ચત્તી નહીં</translation>
    </message>
    <message numerus="yes">
        <source>%n mouth(s) up</source>
        <translation>
            <numerusform>%n ચત્તી</numerusform>
            <numerusform>%n ચત્તી</numerusform>
        </translation>
    </message>
    <message>
        <source>no odd faces</source>
        <translation>કોઈ એકી અંક નહીં</translation>
    </message>
    <message numerus="yes">
        <source>%n odd face(s)</source>
        <translation>
            <numerusform>%n એકી અંક</numerusform>
            <numerusform>%n એકી અંક</numerusform>
        </translation>
    </message>
    <message>
        <source>two blanks</source>
        <translation>બંને કોરા</translation>
    </message>
    <message numerus="yes">
        <source>%n spot(s)</source>
        <translation>
            <numerusform>%n ટપકું</numerusform>
            <numerusform>%n ટપકાં</numerusform>
        </translation>
    </message>
    <message>
        <source>no white tips</source>
        <translation>એકેય સફેદ અણી નહીં</translation>
    </message>
    <message numerus="yes">
        <source>%n white tip(s)</source>
        <translation>
            <numerusform>%n સફેદ અણી</numerusform>
            <numerusform>%n સફેદ અણી</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, throw the shells.</source>
        <translation>%1, કોડીઓ ફેંકો.</translation>
    </message>
    <message>
        <source>Throw the real shells for %1.</source>
        <translation>%1 માટે અસલી કોડીઓ ફેંકો.</translation>
    </message>
    <message>
        <source>How many mouths are up?</source>
        <translation>કેટલી કોડી ચત્તી છે?</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>કોડીઓ સમતોલ છે?</translation>
    </message>
    <message>
        <source>%1, throw the dice.</source>
        <translation>%1, પાસા ફેંકો.</translation>
    </message>
    <message>
        <source>Throw the real dice for %1.</source>
        <translation>%1 માટે અસલી પાસા ફેંકો.</translation>
    </message>
    <message>
        <source>How many dice show 1, 3 or 5?</source>
        <translation>કેટલા પાસા પર 1, 3 કે 5 છે?</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>પાસા સમતોલ છે?</translation>
    </message>
    <message>
        <source>%1, throw the sticks.</source>
        <translation>%1, લાંબા પાસા ફેંકો.</translation>
    </message>
    <message>
        <source>Throw the real sticks for %1.</source>
        <translation>%1 માટે અસલી લાંબા પાસા ફેંકો.</translation>
    </message>
    <message>
        <source>How many spots are on top?</source>
        <translation>ઉપર કેટલાં ટપકાં છે?</translation>
    </message>
    <message>
        <source>Are the sticks fair?</source>
        <translation>લાંબા પાસા સમતોલ છે?</translation>
    </message>
    <message>
        <source>%1, throw the pyramids.</source>
        <translation>%1, પિરામિડ ફેંકો.</translation>
    </message>
    <message>
        <source>Throw the real pyramids for %1.</source>
        <translation>%1 માટે અસલી પિરામિડ ફેંકો.</translation>
    </message>
    <message>
        <source>How many white tips point up?</source>
        <translation>કેટલી સફેદ અણી ઉપર છે?</translation>
    </message>
    <message>
        <source>Are the pyramids fair?</source>
        <translation>પિરામિડ સમતોલ છે?</translation>
    </message>
</context>
<context>
    <name>TextLimit</name>
    <message numerus="yes">
        <source>That is too long. There is room for %Ln letter(s).</source>
        <translation>
            <numerusform>આ બહુ લાંબું છે. %Ln અક્ષરની જગ્યા છે.</numerusform>
            <numerusform>આ બહુ લાંબું છે. %Ln અક્ષરની જગ્યા છે.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackWords</name>
    <message>
        <source>%1 of %2 off</source>
        <translation>%2માંથી %1 પાકી</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate open</source>
        <translation>%2માંથી %1 પાકી · દરવાજો ખુલ્લો</translation>
    </message>
    <message>
        <source>%1 of %2 off · gate shut</source>
        <translation>%2માંથી %1 પાકી · દરવાજો બંધ</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>દાવ</translation>
    </message>
</context>
<context>
    <name>UsualGameDialogForm</name>
    <message>
        <source>Names, level and length</source>
        <translation>નામ, સ્તર અને લંબાઈ</translation>
    </message>
    <message>
        <source>The start screen will use these for Two players and for Play the computer.</source>
        <translation>મુખ્ય સ્ક્રીન પર “બે ખેલાડી” અને “કમ્પ્યુટર સામે રમો” માટે આ વપરાશે.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>તમારું નામ</translation>
    </message>
    <message>
        <source>Your friend’s name</source>
        <translation>તમારા મિત્રનું નામ</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>કમ્પ્યુટરનું સ્તર</translation>
    </message>
    <message>
        <source>How many games?</source>
        <translation>કેટલી રમત?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>થઈ ગયું</translation>
    </message>
</context>
<context>
    <name>VimanamRulesWords</name>
    <message>
        <source>The race</source>
        <translation>દોડ</translation>
    </message>
    <message numerus="yes">
        <source>Two players race, with %n coin(s) each.</source>
        <translation>
            <numerusform>બે ખેલાડી દોડમાં ઊતરે છે, દરેક પાસે %n કૂકી હોય છે.</numerusform>
            <numerusform>બે ખેલાડી દોડમાં ઊતરે છે, દરેક પાસે %n કૂકી હોય છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>You both go up the bridge, round the ring in opposite directions, up the stem and along your own arm.</source>
        <translation>તમે બંને પુલ પર થઈને, ઘેરામાં સામસામી દિશામાં ફરીને, દાંડી પર ચડીને પોતપોતાની ડાળી પર જાઓ છો.</translation>
    </message>
    <message>
        <source>The first player to bear every coin off the board wins.</source>
        <translation>જે ખેલાડી બધી કૂકી સૌથી પહેલાં પકવે તે જીતે.</translation>
    </message>
    <message>
        <source>The first player starts, unless you choose or roll a die for it.</source>
        <translation>શરૂઆત પહેલો ખેલાડી કરે છે, સિવાય કે તમે જાતે અથવા પાસો ફેંકીને નક્કી કરો.</translation>
    </message>
    <message>
        <source>Throwing</source>
        <translation>દાવ ફેંકવો</translation>
    </message>
    <message>
        <source>Throw two stick dice and add up the spots.</source>
        <translation>બે લાંબા પાસા ફેંકો અને ટપકાંનો સરવાળો કરો.</translation>
    </message>
    <message>
        <source>Two blanks count 12, and each number does what it does with shells.</source>
        <translation>બંને કોરા પડે તો 12 ગણાય, અને દરેક સંખ્યા કોડીઓમાં કરે છે તે જ કામ કરે છે.</translation>
    </message>
    <message>
        <source>Throw six dice and count those that show 1, 3 or 5.</source>
        <translation>છ પાસા ફેંકો અને જેના પર 1, 3 કે 5 આવે તે પાસા ગણો.</translation>
    </message>
    <message>
        <source>If none of them does, the throw counts 12.</source>
        <translation>એકેય પર ન આવે તો દાવ 12 ગણાય.</translation>
    </message>
    <message>
        <source>Throw six shells and count those that land mouth up.</source>
        <translation>છ કોડી ફેંકો અને ચત્તી પડે તે ગણો.</translation>
    </message>
    <message>
        <source>If no mouth is up, the throw counts 12.</source>
        <translation>એકેય ચત્તી ન પડે તો દાવ 12 ગણાય.</translation>
    </message>
    <message>
        <source>A 1, 5, 6 or 12 earns another throw.</source>
        <translation>1, 5, 6 કે 12 પડે તો ફરી દાવ મળે.</translation>
    </message>
    <message>
        <source>It does so even if you could not use it.</source>
        <translation>તમે તે વાપરી ન શક્યા હો તો પણ મળે.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>ચાલવું</translation>
    </message>
    <message>
        <source>Coins start at home. A 1 or a 5 can bring one in, onto your first square.</source>
        <translation>કૂકીઓ ઘરથી શરૂ કરે છે. 1 કે 5 પડે તો તમારા પહેલા ખાના પર એક કૂકી બેસાડી શકાય.</translation>
    </message>
    <message>
        <source>Otherwise, one coin moves the whole throw. It may jump over any coin.</source>
        <translation>નહીંતર એક કૂકી આખો દાવ ચાલે છે. તે કોઈ પણ કૂકીને કૂદી શકે છે.</translation>
    </message>
    <message>
        <source>If you can move, you must. If you cannot, you pass.</source>
        <translation>ચાલી શકાય તો ચાલવું જ પડે. ન ચાલી શકાય તો પાસ કરવું પડે.</translation>
    </message>
    <message>
        <source>Only one coin fits on a square, so a coin on a safe square blocks it.</source>
        <translation>એક ખાનામાં એક જ કૂકી રહી શકે, એટલે સલામત ખાના પરની કૂકી તે ખાનું રોકી લે છે.</translation>
    </message>
    <message>
        <source>Your own coins may share only safe squares.</source>
        <translation>તમારી પોતાની કૂકીઓ ફક્ત સલામત ખાનાંમાં સાથે રહી શકે.</translation>
    </message>
    <message>
        <source>Your own coins may share any square.</source>
        <translation>તમારી પોતાની કૂકીઓ કોઈ પણ ખાનામાં સાથે રહી શકે.</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>કૂકી મારવી</translation>
    </message>
    <message>
        <source>Land on the other player’s coin to cut it. It goes home, and you throw again.</source>
        <translation>સામા ખેલાડીની કૂકીના ખાનામાં પહોંચીને તેને મારો. તે ઘરે જાય, અને તમને ફરી દાવ મળે.</translation>
    </message>
    <message>
        <source>If several coins stand there, you cut them all.</source>
        <translation>ત્યાં એકથી વધુ કૂકી હોય તો બધી મરે છે.</translation>
    </message>
    <message>
        <source>Nothing is cut on a safe square.</source>
        <translation>સલામત ખાનામાં કોઈ કૂકી મરતી નથી.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower.</source>
        <translation>ફૂલવાળાં ખાનાં સલામત ખાનાં છે.</translation>
    </message>
    <message>
        <source>The safe squares are those with a flower. Both players may stand there.</source>
        <translation>ફૂલવાળાં ખાનાં સલામત ખાનાં છે. ત્યાં બંને ખેલાડીની કૂકી રહી શકે.</translation>
    </message>
    <message>
        <source>A cut with a 1, 5, 6 or 12 earns one more throw, not two.</source>
        <translation>1, 5, 6 કે 12થી કૂકી મારો તો વધારાનો એક જ દાવ મળે, બે નહીં.</translation>
    </message>
    <message>
        <source>The gate</source>
        <translation>દરવાજો</translation>
    </message>
    <message>
        <source>Your coins cannot pass your gate until you have cut a coin. One cut opens it for good.</source>
        <translation>તમે કૂકી ન મારો ત્યાં સુધી તમારી કૂકીઓ તમારો દરવાજો વટાવી શકતી નથી. એક કૂકી મારવાથી તે કાયમ માટે ખૂલી જાય છે.</translation>
    </message>
    <message>
        <source>The gate stands just after the inner corner.</source>
        <translation>દરવાજો અંદરના ખૂણાની તરત પછી છે.</translation>
    </message>
    <message>
        <source>The gate stands just before the inner corner.</source>
        <translation>દરવાજો અંદરના ખૂણાની તરત પહેલાં છે.</translation>
    </message>
    <message>
        <source>If the two sides pass each other and nobody has cut, both gates open.</source>
        <translation>બંને પક્ષ એકબીજાને વટાવી જાય અને કોઈએ કૂકી મારી ન હોય, તો બંને દરવાજા ખૂલી જાય છે.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw to one step past the end of its arm.</source>
        <translation>કૂકીને પોતાની ડાળીના છેડાથી બરાબર એક પગલું આગળ લઈ જાય તેવો દાવ પડે ત્યારે તે પાકે છે.</translation>
    </message>
    <message>
        <source>A coin bears off with an exact throw onto the last square of its arm.</source>
        <translation>કૂકીને બરાબર પોતાની ડાળીના છેલ્લા ખાના પર લઈ જાય તેવો દાવ પડે ત્યારે તે પાકે છે.</translation>
    </message>
    <message>
        <source>A coin bears off with any throw that takes it past the end of its arm.</source>
        <translation>કૂકીને પોતાની ડાળીના છેડાથી આગળ લઈ જાય તેવા કોઈ પણ દાવથી તે પાકે છે.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>કૂકી પકવવી</translation>
    </message>
    <message>
        <source>To bear a coin off is to take it off the board at the end of its race.</source>
        <translation>કૂકી પકવવી એટલે દોડને અંતે તેને પાટની બહાર કાઢવી.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s), or bring a coin in.</source>
        <translation>
            <numerusform>%n ખાનું ચાલો, અથવા કૂકી બેસાડો.</numerusform>
            <numerusform>%n ખાનાં ચાલો, અથવા કૂકી બેસાડો.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n square(s).</source>
        <translation>
            <numerusform>%n ખાનું ચાલો.</numerusform>
            <numerusform>%n ખાનાં ચાલો.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The published rules give no count of squares. Ours is reconstructed from Panchi, a close relative, and we chose the length of the arms. On this board the safe squares of the ring are %n step(s) apart.</source>
        <translation>
            <numerusform>પ્રકાશિત નિયમોમાં ખાનાંની સંખ્યા આપી નથી. અમે તે આને ખૂબ મળતી રમત પંચી પરથી નક્કી કરી છે, અને ડાળીઓની લંબાઈ અમે પસંદ કરી છે. આ પાટ પર ઘેરાનાં સલામત ખાનાં %n પગલાંના અંતરે છે.</numerusform>
            <numerusform>પ્રકાશિત નિયમોમાં ખાનાંની સંખ્યા આપી નથી. અમે તે આને ખૂબ મળતી રમત પંચી પરથી નક્કી કરી છે, અને ડાળીઓની લંબાઈ અમે પસંદ કરી છે. આ પાટ પર ઘેરાનાં સલામત ખાનાં %n પગલાંના અંતરે છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>બેસાડો</translation>
    </message>
</context>
<context>
    <name>VimanamWords</name>
    <message>
        <source>Vimanam</source>
        <translation>વિમાનમ</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>પરંપરાગત</translation>
    </message>
    <message>
        <source>Six coins and six shells, as played in Mysore.</source>
        <translation>મૈસૂરમાં રમાય છે તેમ, છ કૂકી અને છ કોડી.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>ઝડપી</translation>
    </message>
    <message>
        <source>Three coins and a small board. Start here.</source>
        <translation>ત્રણ કૂકી અને નાનો પાટ. અહીંથી શરૂ કરો.</translation>
    </message>
    <message>
        <source>Beads</source>
        <translation>મણકા</translation>
    </message>
    <message>
        <source>One coin to a square, so coins can block.</source>
        <translation>એક ખાનામાં એક જ કૂકી, એટલે કૂકી ખાનું રોકી શકે.</translation>
    </message>
    <message>
        <source>Sticks</source>
        <translation>લાંબા પાસા</translation>
    </message>
    <message>
        <source>Two stick dice take the place of the shells.</source>
        <translation>કોડીઓને બદલે બે લાંબા પાસા.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>કુટુંબ</translation>
    </message>
    <message>
        <source>Twelve coins each and stick dice. A long game.</source>
        <translation>દરેકની બાર કૂકી અને લાંબા પાસા. લાંબી રમત.</translation>
    </message>
    <message>
        <source>Steps between safe squares</source>
        <translation>સલામત ખાનાં વચ્ચેનાં પગલાં</translation>
    </message>
    <message>
        <source>Coins for each player</source>
        <translation>ખેલાડી દીઠ કૂકી</translation>
    </message>
    <message>
        <source>What you throw</source>
        <translation>શું ફેંકવું</translation>
    </message>
    <message>
        <source>Six cowrie shells</source>
        <translation>છ કોડી</translation>
    </message>
    <message>
        <source>Six ordinary dice</source>
        <translation>છ સાદા પાસા</translation>
    </message>
    <message>
        <source>Two stick dice</source>
        <translation>બે લાંબા પાસા</translation>
    </message>
    <message>
        <source>Times in 100 that a shell lands mouth up</source>
        <translation>કોડી 100માંથી કેટલી વાર ચત્તી પડે</translation>
    </message>
    <message>
        <source>Your coins may share</source>
        <translation>તમારી કૂકીઓ સાથે રહી શકે</translation>
    </message>
    <message>
        <source>Any square</source>
        <translation>કોઈ પણ ખાનામાં</translation>
    </message>
    <message>
        <source>Only safe squares</source>
        <translation>ફક્ત સલામત ખાનાંમાં</translation>
    </message>
    <message>
        <source>No square at all</source>
        <translation>એકેય ખાનામાં નહીં</translation>
    </message>
    <message>
        <source>A coin leaves the board with</source>
        <translation>કૂકી ક્યારે પાકે</translation>
    </message>
    <message>
        <source>An exact throw past the end</source>
        <translation>બરાબર છેડા પાર જતા દાવે</translation>
    </message>
    <message>
        <source>An exact throw onto the end</source>
        <translation>બરાબર છેડા પર જતા દાવે</translation>
    </message>
    <message>
        <source>Any throw past the end</source>
        <translation>છેડા પાર જતા કોઈ પણ દાવે</translation>
    </message>
    <message>
        <source>The gate stands</source>
        <translation>દરવાજાની જગ્યા</translation>
    </message>
    <message>
        <source>Before the inner corner</source>
        <translation>અંદરના ખૂણા પહેલાં</translation>
    </message>
    <message>
        <source>After the inner corner</source>
        <translation>અંદરના ખૂણા પછી</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>કૂકી</translation>
    </message>
    <message>
        <source>Cut and throw again</source>
        <translation>મારો અને ફરી ફેંકો</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>મારો</translation>
    </message>
    <message>
        <source>Take a coin off the board</source>
        <translation>કૂકી પકવો</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>પકવો</translation>
    </message>
    <message>
        <source>Takes a coin off.</source>
        <translation>કૂકી પકવે છે.</translation>
    </message>
    <message>
        <source>Bring a coin in</source>
        <translation>કૂકી બેસાડો</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>બેસાડો</translation>
    </message>
    <message>
        <source>Brings a coin in.</source>
        <translation>કૂકી બેસાડે છે.</translation>
    </message>
    <message>
        <source>Go through the gate</source>
        <translation>દરવાજામાંથી જાઓ</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>દરવાજો</translation>
    </message>
    <message>
        <source>Goes through the gate.</source>
        <translation>દરવાજામાંથી જાય છે.</translation>
    </message>
    <message>
        <source>Move to a safe square</source>
        <translation>સલામત ખાનામાં જાઓ</translation>
    </message>
    <message>
        <source>Get safe</source>
        <translation>બચો</translation>
    </message>
    <message>
        <source>Reaches safety.</source>
        <translation>સલામત ખાને પહોંચે છે.</translation>
    </message>
    <message>
        <source>Leave a safe square</source>
        <translation>સલામત ખાનું છોડો</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>નીકળો</translation>
    </message>
    <message>
        <source>Moves on.</source>
        <translation>આગળ વધે છે.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>આગળ વધો</translation>
    </message>
    <message>
        <source>That coin has finished its race.</source>
        <translation>તે કૂકીની દોડ પૂરી થઈ ગઈ છે.</translation>
    </message>
    <message>
        <source>Needs a 1 or a 5.</source>
        <translation>1 કે 5 જોઈએ.</translation>
    </message>
    <message>
        <source>A coin at home needs a 1 or a 5 to come in.</source>
        <translation>ઘરમાંની કૂકી બેસાડવા 1 કે 5 જોઈએ.</translation>
    </message>
    <message>
        <source>The gate is shut.</source>
        <translation>દરવાજો બંધ છે.</translation>
    </message>
    <message>
        <source>The gate is shut. Cut a coin to open it.</source>
        <translation>દરવાજો બંધ છે. તેને ખોલવા એક કૂકી મારો.</translation>
    </message>
    <message>
        <source>The throw is too big.</source>
        <translation>દાવ વધારે પડતો મોટો છે.</translation>
    </message>
    <message>
        <source>The throw is too big for a coin so near the end.</source>
        <translation>છેડાની આટલી નજીકની કૂકી માટે આ દાવ વધારે પડતો મોટો છે.</translation>
    </message>
    <message>
        <source>The square is taken.</source>
        <translation>ખાનું રોકાયેલું છે.</translation>
    </message>
    <message>
        <source>The square is taken by a coin of the same side.</source>
        <translation>ખાનું પોતાના જ પક્ષની કૂકીએ રોક્યું છે.</translation>
    </message>
    <message>
        <source>The safe square is taken by the other side.</source>
        <translation>સલામત ખાનું સામા પક્ષે રોક્યું છે.</translation>
    </message>
    <message>
        <source>This throw does not take the coin to that square.</source>
        <translation>આ દાવથી કૂકી તે ખાને પહોંચતી નથી.</translation>
    </message>
    <message>
        <source>The gate is now open for %1.</source>
        <translation>હવે %1 માટે દરવાજો ખુલ્લો છે.</translation>
    </message>
    <message>
        <source>The sides have passed each other with no cut, so both gates open.</source>
        <translation>એકેય કૂકી માર્યા વિના પક્ષો એકબીજાને વટાવી ગયા, એટલે બંને દરવાજા ખૂલે છે.</translation>
    </message>
    <message>
        <source>A throw of %3 earns another throw.</source>
        <translation>%3 પડે તો ફરી દાવ મળે છે.</translation>
    </message>
    <message>
        <source>A cut earns another throw.</source>
        <translation>કૂકી મારવાથી ફરી દાવ મળે છે.</translation>
    </message>
    <message numerus="yes">
        <source>Cuts %n coin(s) of %1!</source>
        <translation>
            <numerusform>%1ની %n કૂકી મારે છે!</numerusform>
            <numerusform>%1ની %n કૂકી મારે છે!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, move a coin %n square(s).</source>
        <translation>
            <numerusform>%1, એક કૂકી %n ખાનું ચલાવો.</numerusform>
            <numerusform>%1, એક કૂકી %n ખાનાં ચલાવો.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, bring a coin in.</source>
        <translation>%1, એક કૂકી બેસાડો.</translation>
    </message>
    <message>
        <source>%1, bring a coin in or move one.</source>
        <translation>%1, એક કૂકી બેસાડો અથવા ચલાવો.</translation>
    </message>
    <message>
        <source>Pick a coin on the board, or a button below.</source>
        <translation>પાટ પરની કૂકી કે નીચેનું બટન પસંદ કરો.</translation>
    </message>
    <message>
        <source>That coin belongs to %1.</source>
        <translation>તે કૂકી %1ની છે.</translation>
    </message>
    <message>
        <source>%1 can never cut a coin now, and so cannot win.</source>
        <translation>%1 હવે ક્યારેય કૂકી મારી નહીં શકે, એટલે જીતી નહીં શકે.</translation>
    </message>
    <message>
        <source>%1 cuts a coin, and %2 does not.</source>
        <translation>%1 કૂકી મારે છે, પણ %2 નહીં.</translation>
    </message>
    <message>
        <source>%1 is safer: the risk of a cut is %3, not %4.</source>
        <translation>%1 વધુ સલામત છે: કૂકી મરવાનું જોખમ %4ને બદલે %3 છે.</translation>
    </message>
    <message>
        <source>%1 threatens more: %3 of next throws would cut a coin, not %4.</source>
        <translation>%1 હરીફને વધુ ભીંસમાં લે છે: હવે પછીના દાવમાંથી %4ને બદલે %3 દાવ કૂકી મારે.</translation>
    </message>
    <message>
        <source>Coins off</source>
        <translation>પાકેલી કૂકી</translation>
    </message>
    <message>
        <source>Coins cut</source>
        <translation>મારેલી કૂકી</translation>
    </message>
</context>
<context>
    <name>WakeLock</name>
    <message>
        <source>Classroom mode</source>
        <translation>વર્ગખંડ મોડ</translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n way(s)</source>
        <translation>
            <numerusform>%n રીત</numerusform>
            <numerusform>%n રીતો</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::CardDealer</name>
    <message>
        <source>Open your own cards</source>
        <translation>તમારાં પોતાનાં કાર્ડ ખોલો</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>સ્પ્રેડશીટ</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>પેસ્ટ કરવા માટે કંઈ નથી</translation>
    </message>
    <message>
        <source>Copy the cards&apos; rows in your spreadsheet, and then try again.</source>
        <translation>તમારી સ્પ્રેડશીટમાંથી કાર્ડની હરોળો કૉપિ કરો, અને પછી ફરી પ્રયત્ન કરો.</translation>
    </message>
    <message>
        <source>Those cards cannot be read</source>
        <translation>તે કાર્ડ વાંચી શકાતાં નથી</translation>
    </message>
    <message>
        <source>Your cards are ready</source>
        <translation>તમારાં કાર્ડ તૈયાર છે</translation>
    </message>
    <message>
        <source>Start a game, and a card will come up before each move.</source>
        <translation>રમત શરૂ કરો, એટલે દરેક ચાલ પહેલાં એક કાર્ડ આવશે.</translation>
    </message>
    <message>
        <source>Are these your cards?</source>
        <translation>આ તમારાં કાર્ડ છે?</translation>
    </message>
    <message>
        <source>Use these cards</source>
        <translation>આ કાર્ડ વાપરો</translation>
    </message>
    <message numerus="yes">
        <source>This gives %n card(s). The first says: %1</source>
        <translation>
            <numerusform>આમાંથી %n કાર્ડ મળે છે. પહેલા કાર્ડમાં લખ્યું છે: %1</numerusform>
            <numerusform>આમાંથી %n કાર્ડ મળે છે. પહેલા કાર્ડમાં લખ્યું છે: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no answer.</source>
        <translation>તેનો કોઈ જવાબ નથી.</translation>
    </message>
    <message>
        <source>Its answer is: %1</source>
        <translation>તેનો જવાબ: %1</translation>
    </message>
    <message>
        <source>The standard cards will be used this time.</source>
        <translation>આ વખતે મૂળ કાર્ડ વપરાશે.</translation>
    </message>
    <message>
        <source>There are no cards to deal</source>
        <translation>આપવા માટે કોઈ કાર્ડ નથી</translation>
    </message>
    <message>
        <source>Every card is skipped. Tick some under “Read and write cards”.</source>
        <translation>બધાં કાર્ડ છોડી દીધાં છે. “કાર્ડ વાંચો અને લખો”માં થોડાં પર ખરાની નિશાની કરો.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardDialog</name>
    <message>
        <source>A puzzle</source>
        <translation>કોયડો</translation>
    </message>
    <message>
        <source>A task</source>
        <translation>કામ</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>પ્રશ્ન</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>પહેલાં અહીં કંઈક લખો.</translation>
    </message>
</context>
<context>
    <name>vimanam::CardsDialog</name>
    <message>
        <source>The cards were not saved</source>
        <translation>કાર્ડ સચવાયાં નથી</translation>
    </message>
    <message>
        <source>Delete this card for good?</source>
        <translation>આ કાર્ડ કાયમ માટે કાઢી નાખવું છે?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>કાઢી નાખો</translation>
    </message>
    <message>
        <source>Save the ticked cards</source>
        <translation>ખરાની નિશાનીવાળાં કાર્ડ સાચવો</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>સ્પ્રેડશીટ</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>કાર્ડ</translation>
    </message>
</context>
<context>
    <name>vimanam::ChallengeDialog</name>
    <message>
        <source>A puzzle for %1</source>
        <translation>%1 માટે કોયડો</translation>
    </message>
    <message>
        <source>A task for %1</source>
        <translation>%1 માટે કામ</translation>
    </message>
    <message>
        <source>A question for %1</source>
        <translation>%1 માટે પ્રશ્ન</translation>
    </message>
    <message>
        <source>Do this in time, or lose the move.</source>
        <translation>આ સમયસર કરો, નહીંતર ચાલ ગુમાવશો.</translation>
    </message>
    <message>
        <source>Show what counts</source>
        <translation>શું માન્ય છે તે બતાવો</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n સેકન્ડ</numerusform>
            <numerusform>%n સેકન્ડ</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>સમય પૂરો!</translation>
    </message>
    <message>
        <source>Stop the clock</source>
        <translation>ઘડિયાળ રોકો</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>ઘડિયાળ ચાલુ કરો</translation>
    </message>
    <message>
        <source>On a clicker, forward means Done and back means Failed.</source>
        <translation>ક્લિકર પર આગળ એટલે “થઈ ગયું” અને પાછળ એટલે “ન થયું”.</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceBar</name>
    <message>
        <source>Each player’s chance to win</source>
        <translation>દરેક ખેલાડીની જીતવાની શક્યતા</translation>
    </message>
</context>
<context>
    <name>vimanam::ChanceGraph</name>
    <message>
        <source>The more of its colour, the better a side’s chance to win. Pick any moment.</source>
        <translation>જે પક્ષનો રંગ વધુ, તેની જીતવાની શક્યતા વધુ. કોઈ પણ ક્ષણ પસંદ કરો.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassBook</name>
    <message>
        <source>The last class, %1, cannot be read, so this is a new one. %2</source>
        <translation>છેલ્લો વર્ગ, %1, વાંચી શકાતો નથી, એટલે આ નવો વર્ગ છે. %2</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassFiles</name>
    <message>
        <source>Delete this class for good?</source>
        <translation>આ વર્ગ કાયમ માટે કાઢી નાખવો છે?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>કાઢી નાખો</translation>
    </message>
    <message>
        <source>The class was not deleted</source>
        <translation>વર્ગ કાઢી શકાયો નથી</translation>
    </message>
    <message>
        <source>That class cannot be opened</source>
        <translation>તે વર્ગ ખોલી શકાતો નથી</translation>
    </message>
    <message>
        <source>%1

The file is left as it is, in %2</source>
        <translation>%1

ફાઇલ જેમ છે તેમ અહીં રાખી છે: %2</translation>
    </message>
    <message>
        <source>This class is not saved</source>
        <translation>આ વર્ગ સચવાયો નથી</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>ફેરફારો જતા કરો</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>પેસ્ટ કરવા માટે કંઈ નથી</translation>
    </message>
    <message>
        <source>Copy the groups&apos; rows in your spreadsheet, and then press Paste.</source>
        <translation>તમારી સ્પ્રેડશીટમાંથી જૂથોની હરોળો કૉપિ કરો, અને પછી “પેસ્ટ” દબાવો.</translation>
    </message>
    <message>
        <source>Those tallies cannot be read</source>
        <translation>તે ગણતરી વાંચી શકાતી નથી</translation>
    </message>
    <message>
        <source>Open a sheet of tallies</source>
        <translation>ગણતરીની શીટ ખોલો</translation>
    </message>
    <message>
        <source>Sheets saved as CSV</source>
        <translation>CSV તરીકે સાચવેલી શીટ</translation>
    </message>
    <message>
        <source>That sheet cannot be read</source>
        <translation>તે શીટ વાંચી શકાતી નથી</translation>
    </message>
    <message>
        <source>Are these your tallies?</source>
        <translation>આ તમારી ગણતરી છે?</translation>
    </message>
    <message>
        <source>Add to the class</source>
        <translation>વર્ગમાં ઉમેરો</translation>
    </message>
    <message>
        <source>The class is as it was before.</source>
        <translation>વર્ગ પહેલાં હતો તેવો જ છે.</translation>
    </message>
    <message>
        <source>Export the tallies</source>
        <translation>ગણતરીની નિકાસ કરો</translation>
    </message>
    <message>
        <source>tallies</source>
        <translation>ગણતરી</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>ચિત્રની નિકાસ કરો</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG ચિત્રો</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassesDialog</name>
    <message>
        <source>That is too many. A class can have up to %1 children.</source>
        <translation>આ બહુ વધારે છે. વર્ગમાં %1 બાળકો સુધી હોઈ શકે.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Open it to see why.</source>
        <translation>%1 વાંચી શકાતો નથી. કારણ જોવા તેને ખોલો.</translation>
    </message>
    <message>
        <source>Other classes</source>
        <translation>બીજા વર્ગો</translation>
    </message>
    <message>
        <source>There are no other classes yet.</source>
        <translation>હજી બીજો કોઈ વર્ગ નથી.</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomBar</name>
    <message>
        <source>Classroom</source>
        <translation>વર્ગખંડ</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomFeature</name>
    <message>
        <source>Classroom &amp;mode</source>
        <translation>વર્ગખંડ મોડ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>છોડો</translation>
    </message>
    <message>
        <source>Show on scr&amp;een</source>
        <translation>આ સ્ક્રીન પર બતાવો</translation>
    </message>
    <message>
        <source>Game for two &amp;teams…</source>
        <translation>બે ટીમની રમત…</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>ટીમો</translation>
    </message>
    <message>
        <source>Show the step &amp;numbers</source>
        <translation>પગલાંના નંબર બતાવો</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>પગલાં</translation>
    </message>
    <message>
        <source>Show the s&amp;quares’ letters</source>
        <translation>ખાનાંના અક્ષર બતાવો</translation>
    </message>
    <message>
        <source>Show the &amp;risk</source>
        <translation>જોખમ બતાવો</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>જોખમ</translation>
    </message>
    <message>
        <source>Count the &amp;whole turn</source>
        <translation>આખો વારો ગણો</translation>
    </message>
    <message>
        <source>&amp;Challenge before each move</source>
        <translation>દરેક ચાલ પહેલાં પડકાર</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>પડકાર</translation>
    </message>
    <message>
        <source>Re&amp;ad and write cards…</source>
        <translation>કાર્ડ વાંચો અને લખો…</translation>
    </message>
    <message>
        <source>Use my &amp;own cards…</source>
        <translation>મારાં કાર્ડ વાપરો…</translation>
    </message>
    <message>
        <source>Paste m&amp;y own cards</source>
        <translation>મારાં કાર્ડ પેસ્ટ કરો</translation>
    </message>
    <message>
        <source>Use the stan&amp;dard cards</source>
        <translation>મૂળ કાર્ડ વાપરો</translation>
    </message>
    <message>
        <source>Prepared pos&amp;itions</source>
        <translation>તૈયાર સ્થિતિઓ</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>સ્થિતિઓ</translation>
    </message>
    <message>
        <source>Set &amp;up a position</source>
        <translation>સ્થિતિ ગોઠવો</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>ગોઠવો</translation>
    </message>
    <message>
        <source>Screen &amp;%1: %2 (%3 × %4)</source>
        <translation>સ્ક્રીન %1: %2 (%3 × %4)</translation>
    </message>
</context>
<context>
    <name>vimanam::ClassroomPage</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>પાઠ %1: %2</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>માનવ અમદાવાદ</translation>
    </message>
    <message>
        <source>Teams walk on a board on the floor, for as many minutes as you have.</source>
        <translation>તમારી પાસે જેટલી મિનિટ હોય તેટલી વાર ટીમો જમીન પરના પાટ પર ચાલે છે.</translation>
    </message>
    <message>
        <source>Print its pack…</source>
        <translation>તેની કિટ છાપો…</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>વર્ગને નામ આપો…</translation>
    </message>
    <message>
        <source>%1: change…</source>
        <translation>%1: બદલો…</translation>
    </message>
    <message>
        <source>Add the children’s names, and the game will call each one to throw.</source>
        <translation>બાળકોનાં નામ ઉમેરો, એટલે રમત દરેકને દાવ ફેંકવા બોલાવશે.</translation>
    </message>
    <message numerus="yes">
        <source>This class has %n name(s).</source>
        <translation>
            <numerusform>આ વર્ગમાં %n નામ છે.</numerusform>
            <numerusform>આ વર્ગમાં %n નામ છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a lesson.</source>
        <translation>પાઠ પસંદ કરો.</translation>
    </message>
    <message>
        <source>Go on from step %1: %2</source>
        <translation>તબક્કા %1થી આગળ વધો: %2</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n minute(s).</source>
        <translation>
            <numerusform>તેમાં %n મિનિટ લાગે છે.</numerusform>
            <numerusform>તેમાં %n મિનિટ લાગે છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the end of the lesson. Well done!</source>
        <translation>પાઠ પૂરો થયો. શાબાશ!</translation>
    </message>
</context>
<context>
    <name>vimanam::CompareStep</name>
    <message>
        <source>Hide</source>
        <translation>છુપાવો</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>બતાવો</translation>
    </message>
    <message numerus="yes">
        <source>These shells land mouth up %n time(s) in 100. Move the slider to bend them; the sticks stay as they are. With no mouths up, four shells move 8 and six move 12.</source>
        <translation>
            <numerusform>આ કોડીઓ 100માંથી %n વાર ચત્તી પડે છે. તેમનો ઝોક બદલવા સ્લાઇડર ખસેડો; લાંબા પાસા જેમના તેમ રહેશે. એકેય ચત્તી ન પડે તો ચાર કોડીથી 8 અને છ કોડીથી 12 ચલાય.</numerusform>
            <numerusform>આ કોડીઓ 100માંથી %n વાર ચત્તી પડે છે. તેમનો ઝોક બદલવા સ્લાઇડર ખસેડો; લાંબા પાસા જેમના તેમ રહેશે. એકેય ચત્તી ન પડે તો ચાર કોડીથી 8 અને છ કોડીથી 12 ચલાય.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some families play with four shells, some with six, and some with two stick dice that each show 0, 1, 2 or 3.</source>
        <translation>કેટલાંક કુટુંબ ચાર કોડીથી રમે છે, કેટલાંક છથી, અને કેટલાંક બે લાંબા પાસાથી, જે દરેક પર 0, 1, 2 કે 3 આવે છે.</translation>
    </message>
    <message>
        <source>Which of them moves a piece furthest, on average?</source>
        <translation>આમાંથી શેનાથી કૂકી સરેરાશ સૌથી વધુ દૂર જાય?</translation>
    </message>
    <message>
        <source>Compare and bend</source>
        <translation>સરખાવો, ઝુકાવો</translation>
    </message>
    <message>
        <source>What if the dice change?</source>
        <translation>પાસા બદલાય તો?</translation>
    </message>
</context>
<context>
    <name>vimanam::ComputerStep</name>
    <message>
        <source>Throw 1</source>
        <translation>1 વાર ફેંકો</translation>
    </message>
    <message numerus="yes">
        <source>Throw %Ln time(s)</source>
        <translation>
            <numerusform>%Ln વાર ફેંકો</numerusform>
            <numerusform>%Ln વાર ફેંકો</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose how many throws to make, and watch the bars.</source>
        <translation>કેટલા દાવ ફેંકવા તે પસંદ કરો, અને સ્તંભો જુઓ.</translation>
    </message>
    <message>
        <source>With few throws the bars jump about. Throw more.</source>
        <translation>થોડા દાવમાં સ્તંભો ઊંચા-નીચા થયા કરે છે. વધુ ફેંકો.</translation>
    </message>
    <message>
        <source>The more throws there are, the less the shape changes.</source>
        <translation>દાવ જેટલા વધુ, આકાર એટલો ઓછો બદલાય.</translation>
    </message>
    <message>
        <source>The computer throws pretend shells that are perfectly fair. They are never added to our real throws.</source>
        <translation>કમ્પ્યુટર એકદમ સમતોલ કાલ્પનિક કોડીઓ ફેંકે છે. તે દાવ આપણા અસલી દાવમાં ક્યારેય ઉમેરાતા નથી.</translation>
    </message>
    <message>
        <source>Computer throws</source>
        <translation>કમ્પ્યુટરના દાવ</translation>
    </message>
    <message>
        <source>What if we throw far more?</source>
        <translation>ઘણી વધુ વાર ફેંકીએ તો?</translation>
    </message>
</context>
<context>
    <name>vimanam::ContestBox</name>
    <message>
        <source>How many games?</source>
        <translation>કેટલી રમત?</translation>
    </message>
</context>
<context>
    <name>vimanam::CornerSwitches</name>
    <message>
        <source>Table of throws</source>
        <translation>દાવનું કોષ્ટક</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>સ્વિચો</translation>
    </message>
</context>
<context>
    <name>vimanam::EditorPage</name>
    <message>
        <source>Seat %1</source>
        <translation>પક્ષ %1</translation>
    </message>
    <message>
        <source>The gate of seat %1 is open</source>
        <translation>પક્ષ %1નો દરવાજો ખુલ્લો છે</translation>
    </message>
    <message>
        <source>Seat %1: %2</source>
        <translation>પક્ષ %1: %2</translation>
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
        <translation>નસીબ પર</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>પગલું %1</translation>
    </message>
    <message>
        <source>Step %1, round %2</source>
        <translation>પગલું %1, રાઉન્ડ %2</translation>
    </message>
    <message>
        <source>This piece never goes there. Pick a numbered square, or one of its own yards.</source>
        <translation>આ કૂકી ત્યાં ક્યારેય જતી નથી. નંબરવાળું ખાનું, અથવા તેનું પોતાનું ઘર કે મુકામ પસંદ કરો.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>ઘરમાં</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>મુકામ પર</translation>
    </message>
    <message>
        <source>Taken by %1</source>
        <translation>%1ના કબજામાં</translation>
    </message>
    <message>
        <source>Square %1, going out</source>
        <translation>ખાનું %1, વળતાં</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>ખાનું %1</translation>
    </message>
    <message>
        <source>This cannot happen.</source>
        <translation>આવું બની શકે નહીં.</translation>
    </message>
    <message>
        <source>Now pick the place for the ringed piece.</source>
        <translation>હવે કૂંડાળાવાળી કૂકી માટે જગ્યા પસંદ કરો.</translation>
    </message>
    <message>
        <source>The sides are past each other, so a truce will open every gate.</source>
        <translation>પક્ષો એકબીજાને વટાવી ગયા છે, એટલે સુલેહથી બધા દરવાજા ખૂલશે.</translation>
    </message>
    <message>
        <source>Drag a piece, or pick it and then its place.</source>
        <translation>કૂકીને ખેંચો, અથવા પહેલાં કૂકી અને પછી તેની જગ્યા પસંદ કરો.</translation>
    </message>
</context>
<context>
    <name>vimanam::FairStep</name>
    <message>
        <source>Hide the answer</source>
        <translation>જવાબ છુપાવો</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>જવાબ બતાવો</translation>
    </message>
    <message numerus="yes">
        <source>Each group should have %Ln throw(s), and one slip in typing can change the answer.</source>
        <translation>
            <numerusform>દરેક જૂથના %Ln દાવ હોવા જોઈએ, અને લખવામાં થયેલી એક ભૂલ પણ જવાબ બદલી શકે છે.</numerusform>
            <numerusform>દરેક જૂથના %Ln દાવ હોવા જોઈએ, અને લખવામાં થયેલી એક ભૂલ પણ જવાબ બદલી શકે છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair shell lands mouth up half of the time. But a real shell is not the same on both sides, so only our own throws can tell us.</source>
        <translation>સમતોલ કોડી અડધી વખત ચત્તી પડે છે. પણ અસલી કોડી બંને બાજુએ સરખી હોતી નથી, એટલે આપણા પોતાના દાવથી જ ખબર પડે.</translation>
    </message>
    <message>
        <source>In every 100 landings, how many of ours were mouth up?</source>
        <translation>દર 100 વારમાંથી આપણી કોડી કેટલી વાર ચત્તી પડી?</translation>
    </message>
    <message>
        <source>We need some real throws first. Type them in the table.</source>
        <translation>પહેલાં થોડા અસલી દાવ જોઈશે. તે કોષ્ટકમાં લખો.</translation>
    </message>
    <message>
        <source>Are they fair?</source>
        <translation>સમતોલ છે?</translation>
    </message>
    <message>
        <source>Are our shells fair?</source>
        <translation>આપણી કોડીઓ સમતોલ છે?</translation>
    </message>
</context>
<context>
    <name>vimanam::FairnessDialog</name>
    <message numerus="yes">
        <source>A throw of %1 came up %n time(s).</source>
        <translation>
            <numerusform>%1નો દાવ %n વાર પડ્યો.</numerusform>
            <numerusform>%1નો દાવ %n વાર પડ્યો.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is too soon to tell. Look again after %n throw(s).</source>
        <translation>
            <numerusform>હજી કહેવું વહેલું છે. %n દાવ પછી ફરી જુઓ.</numerusform>
            <numerusform>હજી કહેવું વહેલું છે. %n દાવ પછી ફરી જુઓ.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is ordinary. Fair throws often differ this much.</source>
        <translation>આ સામાન્ય છે. સમતોલ દાવમાં ઘણી વાર આટલો ફરક આવે છે.</translation>
    </message>
    <message>
        <source>This is unusual. Fair throws differ this much in fewer than 1 game in 20.</source>
        <translation>આ અસામાન્ય છે. સમતોલ દાવમાં આટલો ફરક 20માંથી 1 કરતાં ઓછી રમતમાં આવે છે.</translation>
    </message>
    <message>
        <source>This is rare. Fair throws differ this much in fewer than 1 game in 100.</source>
        <translation>આવું ભાગ્યે જ બને. સમતોલ દાવમાં આટલો ફરક 100માંથી 1 કરતાં ઓછી રમતમાં આવે છે.</translation>
    </message>
    <message numerus="yes">
        <source>%1 threw %n time(s).</source>
        <translation>
            <numerusform>%1એ %n વાર દાવ ફેંક્યો.</numerusform>
            <numerusform>%1એ %n વાર દાવ ફેંક્યો.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::FloorBanner</name>
    <message>
        <source>Time is up!</source>
        <translation>સમય પૂરો!</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>છેલ્લો રાઉન્ડ</translation>
    </message>
    <message>
        <source>End early</source>
        <translation>વહેલી પૂરી કરો</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>ક્રમ</translation>
    </message>
</context>
<context>
    <name>vimanam::FloorDialog</name>
    <message>
        <source>No cards</source>
        <translation>કાર્ડ નહીં</translation>
    </message>
    <message>
        <source>A card before every move</source>
        <translation>દરેક ચાલ પહેલાં કાર્ડ</translation>
    </message>
    <message>
        <source>One card for every %1 moves of a team</source>
        <translation>ટીમની દર %1 ચાલે એક કાર્ડ</translation>
    </message>
    <message>
        <source>The name of team %1</source>
        <translation>ટીમ %1નું નામ</translation>
    </message>
</context>
<context>
    <name>vimanam::GameBreakDialog</name>
    <message>
        <source>Go on with the lesson</source>
        <translation>પાઠ આગળ વધારો</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>રમતા રહો</translation>
    </message>
    <message>
        <source>Go back in the lesson</source>
        <translation>પાઠમાં પાછળ જાઓ</translation>
    </message>
</context>
<context>
    <name>vimanam::GamePage</name>
    <message>
        <source>The board</source>
        <translation>પાટ</translation>
    </message>
    <message>
        <source>Play it out now</source>
        <translation>હમણાં રમી નાખો</translation>
    </message>
</context>
<context>
    <name>vimanam::HeadStartEditor</name>
    <message>
        <source>Make it fair</source>
        <translation>સમતોલ કરો</translation>
    </message>
    <message>
        <source>The gate is open</source>
        <translation>દરવાજો ખુલ્લો છે</translation>
    </message>
    <message>
        <source>The head start of player %1</source>
        <translation>ખેલાડી %1નો આગોતરો લાભ</translation>
    </message>
    <message>
        <source>The gate of player %1 is open</source>
        <translation>ખેલાડી %1નો દરવાજો ખુલ્લો છે</translation>
    </message>
    <message>
        <source>They are too close for a head start to make it fairer.</source>
        <translation>બંને એટલા સરખા છે કે આગોતરા લાભથી રમત વધુ સમતોલ નહીં થાય.</translation>
    </message>
    <message>
        <source>If both play very well, the chances are %2 for %1 and %4 for %3.</source>
        <translation>બંને ખૂબ સારું રમે તો %1ની શક્યતા %2 અને %3ની %4 છે.</translation>
    </message>
    <message>
        <source>Once two people have played under their names, we can suggest a fair start.</source>
        <translation>બે જણ પોતાનાં નામ સાથે રમી લે, પછી અમે સમતોલ શરૂઆત સૂચવી શકીએ.</translation>
    </message>
    <message>
        <source>With this start, we guess the chances are %2 for %1 and %4 for %3.</source>
        <translation>આ શરૂઆત સાથે અમારા અંદાજે %1ની શક્યતા %2 અને %3ની %4 છે.</translation>
    </message>
    <message>
        <source>Every coin is at home</source>
        <translation>બધી કૂકી ઘરમાં છે</translation>
    </message>
    <message numerus="yes">
        <source>Starts with %n coin(s) in</source>
        <translation>
            <numerusform>શરૂઆતથી %n કૂકી બેઠેલી</numerusform>
            <numerusform>શરૂઆતથી %n કૂકી બેઠેલી</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vimanam::HelpFeature</name>
    <message>
        <source>&amp;How to play</source>
        <translation>કેવી રીતે રમવું</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>કીબોર્ડની કી</translation>
    </message>
    <message>
        <source>&amp;Your results</source>
        <translation>તમારાં પરિણામો</translation>
    </message>
    <message>
        <source>&amp;Where the game comes from</source>
        <translation>રમત ક્યાંથી આવી</translation>
    </message>
    <message>
        <source>Lesson plans for &amp;teachers</source>
        <translation>શિક્ષકો માટે પાઠ-આયોજન</translation>
    </message>
    <message>
        <source>&amp;About Vimanam</source>
        <translation>વિમાનમ વિશે</translation>
    </message>
    <message>
        <source>How to play %1</source>
        <translation>%1 કેવી રીતે રમવું</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>પાઠ શીખો</translation>
    </message>
</context>
<context>
    <name>vimanam::LabFeature</name>
    <message>
        <source>Shell &amp;lab</source>
        <translation>કોડી લૅબ</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>રમતમાં પાછા</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>મુખ્ય સ્ક્રીન</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>પાછળ</translation>
    </message>
    <message>
        <source>Play with our shells?</source>
        <translation>આપણી કોડીથી રમીએ?</translation>
    </message>
    <message numerus="yes">
        <source>In a new game of %1, each shell will land mouth up %n time(s) in 100.</source>
        <translation>
            <numerusform>%1ની નવી રમતમાં દરેક કોડી 100માંથી %n વાર ચત્તી પડશે.</numerusform>
            <numerusform>%1ની નવી રમતમાં દરેક કોડી 100માંથી %n વાર ચત્તી પડશે.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is as far as the game can bend them.</source>
        <translation>રમત તેમને આનાથી વધુ ઝુકાવી શકતી નથી.</translation>
    </message>
    <message>
        <source>The game that you were playing is kept in Past games.</source>
        <translation>તમે રમતા હતા તે રમત “જૂની રમતો”માં સચવાયેલી રહેશે.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>રમત શરૂ કરો</translation>
    </message>
</context>
<context>
    <name>vimanam::LabPage</name>
    <message>
        <source>This chart as a &amp;picture…</source>
        <translation>આ આલેખ, ચિત્ર તરીકે…</translation>
    </message>
    <message>
        <source>Our &amp;tallies as a CSV…</source>
        <translation>આપણી ગણતરી, CSV તરીકે…</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>વર્ગને નામ આપો…</translation>
    </message>
</context>
<context>
    <name>vimanam::LearnFeature</name>
    <message>
        <source>&amp;Learn</source>
        <translation>શીખો</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonPage</name>
    <message>
        <source>Learn %1</source>
        <translation>%1 શીખો</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>%2માંથી ભાગ %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>રમો</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>બતાવો</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>પાસ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>ચાલો</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>ફેંકો</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>આગળ</translation>
    </message>
    <message>
        <source>Pick a piece in a green ring, or press its number.</source>
        <translation>લીલા કૂંડાળાવાળી કોઈ કૂકી પસંદ કરો, અથવા તેનો નંબર દબાવો.</translation>
    </message>
    <message>
        <source>Now make the move with the dotted path.</source>
        <translation>હવે ટપકાંવાળા રસ્તાની ચાલ ચાલો.</translation>
    </message>
    <message>
        <source>Pick the piece in the green ring, or press the 1 key.</source>
        <translation>લીલા કૂંડાળાવાળી કૂકી પસંદ કરો, અથવા 1 કી દબાવો.</translation>
    </message>
    <message>
        <source>Press %1, or the space bar.</source>
        <translation>“%1” અથવા સ્પેસ બાર દબાવો.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>જરા ચૂક્યા.</translation>
    </message>
    <message>
        <source>In this lesson, move the piece in the green ring.</source>
        <translation>આ પાઠમાં લીલા કૂંડાળાવાળી કૂકી ચલાવો.</translation>
    </message>
</context>
<context>
    <name>vimanam::LessonStrip</name>
    <message>
        <source>The lesson</source>
        <translation>પાઠ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>છોડો</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>પાછળ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>આગળ</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>%2માંથી તબક્કો %1: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>%n મિનિટ બાકી</numerusform>
            <numerusform>%n મિનિટ બાકી</numerusform>
        </translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>સમય પૂરો!</translation>
    </message>
</context>
<context>
    <name>vimanam::LevelOffer</name>
    <message>
        <source>Play %1</source>
        <translation>%1 સામે રમો</translation>
    </message>
</context>
<context>
    <name>vimanam::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>બહાર નીકળો</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>આખી સ્ક્રીન</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>સાચવ્યા વિના બહાર નીકળવું છે?</translation>
    </message>
    <message>
        <source>If you quit now, the latest changes are lost.</source>
        <translation>અત્યારે બહાર નીકળશો તો છેલ્લા ફેરફારો જતા રહેશે.</translation>
    </message>
    <message>
        <source>Games and classes are kept in %1</source>
        <translation>રમતો અને વર્ગો અહીં સચવાય છે: %1</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>તો પણ નીકળો</translation>
    </message>
</context>
<context>
    <name>vimanam::MovePicker</name>
    <message>
        <source>Throw first. Then you can move.</source>
        <translation>પહેલાં ફેંકો. પછી તમે ચાલી શકશો.</translation>
    </message>
    <message>
        <source>Now pick the square that it should go to.</source>
        <translation>હવે તેણે જે ખાનામાં જવાનું છે તે પસંદ કરો.</translation>
    </message>
    <message>
        <source>More than one piece can go there. Pick the piece.</source>
        <translation>ત્યાં એકથી વધુ કૂકી જઈ શકે છે. કૂકી પસંદ કરો.</translation>
    </message>
    <message>
        <source>You have already thrown. Pick a move, or press its number.</source>
        <translation>તમે દાવ ફેંકી દીધો છે. ચાલ પસંદ કરો, અથવા તેનો નંબર દબાવો.</translation>
    </message>
</context>
<context>
    <name>vimanam::NewGameDialog</name>
    <message>
        <source>Roll a die</source>
        <translation>પાસો ફેંકો</translation>
    </message>
</context>
<context>
    <name>vimanam::NoticeBar</name>
    <message>
        <source>OK</source>
        <translation>બરાબર</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>આગળ રમો</translation>
    </message>
</context>
<context>
    <name>vimanam::OtherClassesDialog</name>
    <message>
        <source>No other class has thrown as many shells as ours yet.</source>
        <translation>હજી બીજા કોઈ વર્ગે આપણા જેટલી કોડીથી દાવ ફેંક્યા નથી.</translation>
    </message>
    <message>
        <source>Tick the classes to show. Only the chart changes, and every class keeps its own throws.</source>
        <translation>જે વર્ગો બતાવવા હોય તેના પર ખરાની નિશાની કરો. ફક્ત આલેખ બદલાશે, અને દરેક વર્ગના દાવ તેના પોતાના જ રહેશે.</translation>
    </message>
</context>
<context>
    <name>vimanam::PastGamesDialog</name>
    <message>
        <source>Delete this game for good?</source>
        <translation>આ રમત કાયમ માટે કાઢી નાખવી છે?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>કાઢી નાખો</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>રમત કાઢી શકાઈ નથી</translation>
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
        <translation>દાવનું ચિત્ર</translation>
    </message>
    <message>
        <source>A picture of such a move</source>
        <translation>આવી ચાલનું ચિત્ર</translation>
    </message>
    <message>
        <source>A picture of the board</source>
        <translation>પાટનું ચિત્ર</translation>
    </message>
</context>
<context>
    <name>vimanam::PlayFeature</name>
    <message>
        <source>&amp;Throw</source>
        <translation>ફેંકો</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>સંકેત</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>પાછું લો</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ફરી કરો</translation>
    </message>
    <message>
        <source>&amp;Correct the last real throw</source>
        <translation>છેલ્લો અસલી દાવ સુધારો</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>થોભો</translation>
    </message>
    <message>
        <source>&amp;Let the computer take over</source>
        <translation>કમ્પ્યુટરને રમવા દો</translation>
    </message>
    <message>
        <source>Re&amp;sign…</source>
        <translation>હાર માનો…</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>ફરી વિચારો</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>બતાવો</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>આગળ રમો</translation>
    </message>
    <message>
        <source>Look one throw &amp;back</source>
        <translation>એક દાવ પાછળ જુઓ</translation>
    </message>
    <message>
        <source>Look one throw &amp;forward</source>
        <translation>એક દાવ આગળ જુઓ</translation>
    </message>
    <message>
        <source>Look at the s&amp;tart</source>
        <translation>શરૂઆત જુઓ</translation>
    </message>
    <message>
        <source>Come back to &amp;now</source>
        <translation>ચાલુ દાવ પર પાછા આવો</translation>
    </message>
    <message>
        <source>Play a copy of the game from here</source>
        <translation>અહીંથી રમતની નકલ રમો</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>ફરી રમો</translation>
    </message>
    <message>
        <source>Change the p&amp;layers…</source>
        <translation>ખેલાડીઓ બદલો…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>આ નામે સાચવો…</translation>
    </message>
    <message>
        <source>Rea&amp;d out the board</source>
        <translation>પાટ વાંચી સંભળાવો</translation>
    </message>
    <message>
        <source>Are the shells fair?</source>
        <translation>કોડીઓ સમતોલ છે?</translation>
    </message>
    <message>
        <source>Ne&amp;xt game</source>
        <translation>પછીની રમત</translation>
    </message>
    <message>
        <source>Does %1 give up?</source>
        <translation>%1 હાર માને છે?</translation>
    </message>
    <message>
        <source>The game ends now, and %1 wins.</source>
        <translation>રમત હમણાં પૂરી થશે, અને %1 જીતશે.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>હાર માનો</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>રમત સાચવો</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>રમત %1</translation>
    </message>
    <message>
        <source>The board in words</source>
        <translation>શબ્દોમાં પાટ</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionKeeper</name>
    <message>
        <source>Print &amp;worksheets…</source>
        <translation>કાર્યપત્રકો છાપો…</translation>
    </message>
    <message>
        <source>&amp;Change this position</source>
        <translation>આ સ્થિતિ બદલો</translation>
    </message>
    <message>
        <source>&amp;Save this position as a file…</source>
        <translation>આ સ્થિતિ ફાઇલમાં સાચવો…</translation>
    </message>
    <message>
        <source>&amp;Add a position from a file…</source>
        <translation>ફાઇલમાંથી સ્થિતિ ઉમેરો…</translation>
    </message>
    <message>
        <source>&amp;Delete this position…</source>
        <translation>આ સ્થિતિ કાઢી નાખો…</translation>
    </message>
    <message>
        <source>A position is missing from the list</source>
        <translation>યાદીમાં એક સ્થિતિ ખૂટે છે</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>કંઈ સચવાયું નથી</translation>
    </message>
    <message>
        <source>Add a position from a file</source>
        <translation>ફાઇલમાંથી સ્થિતિ ઉમેરો</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>તે ફાઇલ ખોલી શકાતી નથી</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>સ્થિતિ સાચવો</translation>
    </message>
    <message>
        <source>The position is saved</source>
        <translation>સ્થિતિ સચવાઈ ગઈ</translation>
    </message>
    <message>
        <source>Delete this position for good?</source>
        <translation>આ સ્થિતિ કાયમ માટે કાઢી નાખવી છે?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>કાઢી નાખો</translation>
    </message>
    <message>
        <source>The position was not deleted</source>
        <translation>સ્થિતિ કાઢી શકાઈ નથી</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>સ્થિતિ %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PositionsPage</name>
    <message>
        <source>Hide the answer</source>
        <translation>જવાબ છુપાવો</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>જવાબ બતાવો</translation>
    </message>
</context>
<context>
    <name>vimanam::Practice</name>
    <message>
        <source>Your practice is not saved until this file is mended or removed: %1</source>
        <translation>આ ફાઇલ સુધારો કે હટાવો નહીં ત્યાં સુધી તમારો મહાવરો સચવાશે નહીં: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::PractiseFeature</name>
    <message>
        <source>Pra&amp;ctise</source>
        <translation>મહાવરો</translation>
    </message>
    <message>
        <source>Your practice cannot be read</source>
        <translation>તમારો મહાવરો વાંચી શકાતો નથી</translation>
    </message>
</context>
<context>
    <name>vimanam::PractisePage</name>
    <message>
        <source>My own mistakes</source>
        <translation>મારી પોતાની ભૂલો</translation>
    </message>
    <message>
        <source>Mixed puzzles</source>
        <translation>મિશ્ર કોયડા</translation>
    </message>
    <message>
        <source>Making a cut</source>
        <translation>કૂકી મારવી</translation>
    </message>
    <message>
        <source>Bringing coins in</source>
        <translation>કૂકી બેસાડવી</translation>
    </message>
    <message>
        <source>Staying safe</source>
        <translation>સલામત રહેવું</translation>
    </message>
    <message>
        <source>Hunting</source>
        <translation>શિકાર કરવો</translation>
    </message>
    <message>
        <source>Waiting for the gate</source>
        <translation>દરવાજાની રાહ જોવી</translation>
    </message>
    <message>
        <source>Finishing</source>
        <translation>કૂકી પકવવી</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>ફરી અજમાવો</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>મહાવરો</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>સમીક્ષામાં પાછા</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>બીજો રાઉન્ડ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>આગળ</translation>
    </message>
    <message>
        <source>Your games are being looked through…</source>
        <translation>તમારી રમતો તપાસાઈ રહી છે…</translation>
    </message>
    <message>
        <source>You found %1 of %2 at the first try.</source>
        <translation>તમે પહેલા જ પ્રયત્ને %2માંથી %1 શોધી.</translation>
    </message>
    <message>
        <source>Well done! Play another round, or pick something else above.</source>
        <translation>શાબાશ! બીજો રાઉન્ડ રમો, અથવા ઉપરથી બીજું કંઈક પસંદ કરો.</translation>
    </message>
    <message>
        <source>The ones that you missed will come back in the next round.</source>
        <translation>તમે ચૂકેલી સ્થિતિઓ હવે પછીના રાઉન્ડમાં ફરી આવશે.</translation>
    </message>
    <message>
        <source>You missed this one. Here it is again.</source>
        <translation>આ તમે ચૂક્યા હતા. ફરી અજમાવો.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>%2માંથી સ્થિતિ %1</translation>
    </message>
    <message>
        <source>You are %1, and you threw %2. Which move is best?</source>
        <translation>તમે %1 છો, અને તમારો દાવ %2 પડ્યો છે. કઈ ચાલ સૌથી સારી?</translation>
    </message>
    <message>
        <source>Your games have no new mistakes to practise, so here are puzzles.</source>
        <translation>તમારી રમતોમાં મહાવરા માટે કોઈ નવી ભૂલ નથી, એટલે આ કોયડા ઉકેલો.</translation>
    </message>
    <message>
        <source>Pick a move on the board or below, or press its number.</source>
        <translation>પાટ પર કે નીચે ચાલ પસંદ કરો, અથવા તેનો નંબર દબાવો.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite. Move %1 gives up %n point(s) of your chance to win.</source>
        <translation>
            <numerusform>જરા ચૂક્યા. ચાલ %1થી તમારી જીતવાની શક્યતા %n ગુણ ઘટે છે.</numerusform>
            <numerusform>જરા ચૂક્યા. ચાલ %1થી તમારી જીતવાની શક્યતા %n ગુણ ઘટે છે.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you found it!</source>
        <translation>હા, તમે શોધી કાઢી!</translation>
    </message>
    <message>
        <source>Move %1 is good enough.</source>
        <translation>ચાલ %1 પૂરતી સારી છે.</translation>
    </message>
    <message>
        <source>Pick one of the numbered moves.</source>
        <translation>નંબરવાળી ચાલોમાંથી એક પસંદ કરો.</translation>
    </message>
</context>
<context>
    <name>vimanam::PredictStep</name>
    <message>
        <source>Hands up for %1</source>
        <translation>%1 માટે ઊંચા હાથ</translation>
    </message>
    <message>
        <source>One more hand for %1</source>
        <translation>%1 માટે એક હાથ વધુ</translation>
    </message>
    <message>
        <source>One hand fewer for %1</source>
        <translation>%1 માટે એક હાથ ઓછો</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>અનુમાન</translation>
    </message>
    <message>
        <source>Which throw is commonest?</source>
        <translation>કયો દાવ સૌથી વધુ પડે?</translation>
    </message>
</context>
<context>
    <name>vimanam::PreferencesFeature</name>
    <message>
        <source>&amp;Speed</source>
        <translation>ઝડપ</translation>
    </message>
    <message>
        <source>&amp;Slow</source>
        <translation>ધીમી</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>સામાન્ય</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>ઝડપી</translation>
    </message>
    <message>
        <source>&amp;Instant</source>
        <translation>તરત</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>રંગો</translation>
    </message>
    <message>
        <source>&amp;Cloth</source>
        <translation>કાપડ</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ઘેરા રંગ</translation>
    </message>
    <message>
        <source>&amp;Projector</source>
        <translation>પ્રોજેક્ટર</translation>
    </message>
    <message>
        <source>&amp;Mark the moves on the board</source>
        <translation>પાટ પર ચાલની નિશાની કરો</translation>
    </message>
    <message>
        <source>Show &amp;arrows on the route</source>
        <translation>માર્ગ પર તીર બતાવો</translation>
    </message>
    <message>
        <source>Show the chances to &amp;win</source>
        <translation>જીતવાની શક્યતા બતાવો</translation>
    </message>
    <message>
        <source>Show the table of t&amp;hrows</source>
        <translation>દાવનું કોષ્ટક બતાવો</translation>
    </message>
    <message>
        <source>Play s&amp;ounds</source>
        <translation>અવાજ વગાડો</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>મોટા અક્ષર</translation>
    </message>
    <message>
        <source>Less mot&amp;ion</source>
        <translation>ઓછું હલનચલન</translation>
    </message>
    <message>
        <source>Throw &amp;for me</source>
        <translation>મારા વતી ફેંકો</translation>
    </message>
    <message>
        <source>&amp;Move for me when there is no choice</source>
        <translation>વિકલ્પ ન હોય ત્યારે મારા વતી ચાલો</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>ભાષા…</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>પસંદગીઓ…</translation>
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
        <translation>લેટર</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>રંગીન</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>શ્વેત-શ્યામ</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>નિયમો</translation>
    </message>
    <message>
        <source>A board with pieces</source>
        <translation>પાટ અને કૂકીઓ</translation>
    </message>
    <message>
        <source>A tally sheet</source>
        <translation>ગણતરી-પત્રક</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>કાર્યપત્રકો</translation>
    </message>
    <message>
        <source>Answers to the worksheets</source>
        <translation>કાર્યપત્રકોના જવાબો</translation>
    </message>
    <message>
        <source>Human Amdavad</source>
        <translation>માનવ અમદાવાદ</translation>
    </message>
    <message>
        <source>The pack for lesson %1</source>
        <translation>પાઠ %1ની કિટ</translation>
    </message>
    <message>
        <source>Tick the positions to print. Their answers are a separate choice under Print.</source>
        <translation>છાપવાની સ્થિતિઓ પર ખરાની નિશાની કરો. તેમના જવાબો માટે “છાપો”માં અલગ વિકલ્પ છે.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%2માંથી પાનું %1</translation>
    </message>
    <message>
        <source>Save as a PDF</source>
        <translation>PDF તરીકે સાચવો</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF દસ્તાવેજો</translation>
    </message>
    <message>
        <source>This computer has no printer</source>
        <translation>આ કમ્પ્યુટર સાથે પ્રિન્ટર નથી</translation>
    </message>
    <message>
        <source>Save the page as a PDF, and print it on a computer that has one.</source>
        <translation>પાનું PDF તરીકે સાચવો, અને પ્રિન્ટરવાળા કમ્પ્યુટર પર છાપો.</translation>
    </message>
    <message>
        <source>We asked for it to be printed. If nothing comes out, save a PDF.</source>
        <translation>અમે તે છાપવા મોકલ્યું છે. કંઈ ન છપાય તો PDF સાચવો.</translation>
    </message>
    <message>
        <source>It could not be printed. Try saving a PDF.</source>
        <translation>તે છાપી શકાયું નથી. PDF સાચવી જુઓ.</translation>
    </message>
</context>
<context>
    <name>vimanam::PrintFeature</name>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>છાપો કે PDF સાચવો…</translation>
    </message>
    <message>
        <source>Save a p&amp;icture of the board</source>
        <translation>પાટનું ચિત્ર સાચવો</translation>
    </message>
    <message>
        <source>As &amp;PNG, for slides and documents…</source>
        <translation>PNG તરીકે, સ્લાઇડ અને દસ્તાવેજો માટે…</translation>
    </message>
    <message>
        <source>As &amp;SVG, sharp at any size…</source>
        <translation>SVG તરીકે, દરેક કદમાં સ્પષ્ટ…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG ચિત્રો</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG રેખાચિત્રો</translation>
    </message>
    <message>
        <source>The picture is saved</source>
        <translation>ચિત્ર સચવાઈ ગયું</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>પાટનું ચિત્ર સાચવો</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>સ્થિતિ</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionDialog</name>
    <message>
        <source>Call the sides %1. The board will show the step numbers of %2.</source>
        <translation>પક્ષોને %1 કહો. પાટ પર %2નાં પગલાંના નંબર દેખાશે.</translation>
    </message>
    <message>
        <source>This is the exact risk from the next throw. %1</source>
        <translation>આ હવે પછીના દાવનું ચોક્કસ જોખમ છે. %1</translation>
    </message>
    <message>
        <source>Type something here first.</source>
        <translation>પહેલાં અહીં કંઈક લખો.</translation>
    </message>
</context>
<context>
    <name>vimanam::QuestionView</name>
    <message>
        <source>The question</source>
        <translation>પ્રશ્ન</translation>
    </message>
</context>
<context>
    <name>vimanam::RankingDialog</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n પગલું</numerusform>
            <numerusform>%n પગલાં</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1ની જીત!</translation>
    </message>
    <message>
        <source>%1 share the win!</source>
        <translation>%1ની સહિયારી જીત!</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewFeature</name>
    <message>
        <source>&amp;Review the game</source>
        <translation>રમતની સમીક્ષા કરો</translation>
    </message>
</context>
<context>
    <name>vimanam::ReviewPanel</name>
    <message>
        <source>Every move is being weighed…</source>
        <translation>દરેક ચાલ તપાસાઈ રહી છે…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>રદ કરો</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>બંધ કરો</translation>
    </message>
    <message>
        <source>In points</source>
        <translation>ગુણમાં</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>નસીબ</translation>
    </message>
    <message>
        <source>Weak moves</source>
        <translation>નબળી ચાલો</translation>
    </message>
    <message>
        <source>%1, throw %2: %3</source>
        <translation>%1, દાવ નં. %2: %3</translation>
    </message>
    <message>
        <source>Nobody made a big mistake.</source>
        <translation>કોઈએ મોટી ભૂલ કરી નથી.</translation>
    </message>
    <message>
        <source>These moves mattered most.</source>
        <translation>આ ચાલોથી સૌથી વધુ ફરક પડ્યો.</translation>
    </message>
    <message>
        <source>Pick any moment on the graph to see the board then.</source>
        <translation>આલેખ પર કોઈ પણ ક્ષણ પસંદ કરીને તે વખતનો પાટ જુઓ.</translation>
    </message>
    <message>
        <source>Pick one below, or any moment on the graph.</source>
        <translation>નીચેથી એક, અથવા આલેખ પર કોઈ પણ ક્ષણ પસંદ કરો.</translation>
    </message>
    <message>
        <source>A point is a 1 in 100 chance to win.</source>
        <translation>એક ગુણ એટલે જીતવાની 100માંથી 1 શક્યતા.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 was %n point(s) better.</source>
        <translation>
            <numerusform>ચાલ %2 ચાલવાથી %n ગુણનો ફાયદો થાત.</numerusform>
            <numerusform>ચાલ %2 ચાલવાથી %n ગુણનો ફાયદો થાત.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 was played, and gave up %n point(s). Can you find a better move?</source>
        <translation>
            <numerusform>ચાલ %1 રમાઈ, અને %n ગુણનું નુકસાન થયું. તમે વધુ સારી ચાલ શોધી શકો?</numerusform>
            <numerusform>ચાલ %1 રમાઈ, અને %n ગુણનું નુકસાન થયું. તમે વધુ સારી ચાલ શોધી શકો?</numerusform>
        </translation>
    </message>
    <message>
        <source>This is throw %1.</source>
        <translation>આ દાવ નંબર %1 છે.</translation>
    </message>
    <message>
        <source>The chance of %1 was %2.</source>
        <translation>%1ની શક્યતા %2 હતી.</translation>
    </message>
</context>
<context>
    <name>vimanam::RiskPanel</name>
    <message>
        <source>Risk with extra throws</source>
        <translation>વધારાના દાવ સાથે જોખમ</translation>
    </message>
    <message>
        <source>Risk from one throw</source>
        <translation>એક દાવનું જોખમ</translation>
    </message>
    <message>
        <source>Counting the ways…</source>
        <translation>રીતો ગણાઈ રહી છે…</translation>
    </message>
    <message>
        <source>No piece of this side is in danger.</source>
        <translation>આ પક્ષની એકેય કૂકી જોખમમાં નથી.</translation>
    </message>
    <message>
        <source>No piece is in danger.</source>
        <translation>એકેય કૂકી જોખમમાં નથી.</translation>
    </message>
</context>
<context>
    <name>vimanam::Saver</name>
    <message>
        <source>your game</source>
        <translation>તમારી રમત</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n રમત</numerusform>
            <numerusform>%n રમતો</numerusform>
        </translation>
    </message>
    <message>
        <source>your class</source>
        <translation>તમારો વર્ગ</translation>
    </message>
    <message>
        <source>your results</source>
        <translation>તમારાં પરિણામો</translation>
    </message>
    <message>
        <source>your settings</source>
        <translation>તમારાં સેટિંગ</translation>
    </message>
    <message>
        <source>We could not save %1.</source>
        <translation>અમે %1 સાચવી શક્યા નથી.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatCard</name>
    <message>
        <source>Change who plays.</source>
        <translation>કોણ રમે તે બદલો.</translation>
    </message>
</context>
<context>
    <name>vimanam::SeatEditor</name>
    <message>
        <source>The colour of player %1</source>
        <translation>ખેલાડી %1નો રંગ</translation>
    </message>
    <message>
        <source>The name of player %1</source>
        <translation>ખેલાડી %1નું નામ</translation>
    </message>
    <message>
        <source>Who plays as player %1</source>
        <translation>ખેલાડી %1 તરીકે કોણ રમે</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>કમ્પ્યુટર: %1</translation>
    </message>
</context>
<context>
    <name>vimanam::Settings</name>
    <message>
        <source>Another window is using the file.</source>
        <translation>બીજી વિન્ડો આ ફાઇલ વાપરી રહી છે.</translation>
    </message>
    <message>
        <source>The computer’s folder for temporary files cannot be used.</source>
        <translation>કમ્પ્યુટરનું કામચલાઉ ફાઇલોનું ફોલ્ડર વાપરી શકાતું નથી.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetDialog</name>
    <message>
        <source>Look at the marks, and change any that are wrong.</source>
        <translation>નિશાનીઓ જુઓ, અને જે ખોટી હોય તે બદલો.</translation>
    </message>
    <message>
        <source>The marks are right</source>
        <translation>નિશાનીઓ સાચી છે</translation>
    </message>
    <message>
        <source>If it was another number, change it below.</source>
        <translation>સંખ્યા બીજી હોય તો નીચે બદલો.</translation>
    </message>
    <message numerus="yes">
        <source>It was %n shell(s)</source>
        <translation>
            <numerusform>%n કોડી હતી</numerusform>
            <numerusform>%n કોડી હતી</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a card</source>
        <translation>તે કાર્ડ છે</translation>
    </message>
    <message>
        <source>It is a group</source>
        <translation>તે જૂથ છે</translation>
    </message>
    <message>
        <source>Leave it out, or cancel and mend the sheet.</source>
        <translation>તેને છોડી દો, અથવા રદ કરીને શીટ સુધારો.</translation>
    </message>
</context>
<context>
    <name>vimanam::SheetModel</name>
    <message>
        <source>Left out</source>
        <translation>છોડેલું</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>મથાળાં</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>કાર્ડ</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>જૂથ</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>ગણતરીમાં</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>નામ</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 ચત્તી</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>કુલ</translation>
    </message>
    <message>
        <source>One throw</source>
        <translation>એક દાવ</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>કેટલી વાર</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>પ્રકાર</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>પ્રશ્ન</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>વિકલ્પ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>જવાબ</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>સેકન્ડ</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>મિનિટ</translation>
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
        <translation>હરોળ %1ની નિશાની</translation>
    </message>
    <message>
        <source>Mark &amp;column %1 as</source>
        <translation>સ્તંભ %1ની નિશાની</translation>
    </message>
    <message>
        <source>This and the next ones</source>
        <translation>આ અને આ પછીનાં</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths up</source>
        <translation>0, 1, 2… ચત્તી</translation>
    </message>
    <message>
        <source>0, 1, 2… mouths down</source>
        <translation>0, 1, 2… ઊંધી</translation>
    </message>
    <message>
        <source>Squares moved: 1, 2, 3… and last no mouths up</source>
        <translation>ચાલેલાં ખાનાં: 1, 2, 3… અને છેલ્લે એકેય ચત્તી નહીં</translation>
    </message>
    <message>
        <source>One throw each</source>
        <translation>દરેકમાં એક દાવ</translation>
    </message>
</context>
<context>
    <name>vimanam::SidePanel</name>
    <message numerus="yes">
        <source>The sun sets in %n turn(s).</source>
        <translation>
            <numerusform>%n વારા પછી સૂરજ આથમશે.</numerusform>
            <numerusform>%n વારા પછી સૂરજ આથમશે.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sun has set.</source>
        <translation>સૂરજ આથમી ગયો.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>દાવ સુધારો</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>પાછું લો</translation>
    </message>
    <message>
        <source>Won %1</source>
        <translation>%1 જીત</translation>
    </message>
</context>
<context>
    <name>vimanam::SlidePage</name>
    <message>
        <source>Time is up!</source>
        <translation>સમય પૂરો!</translation>
    </message>
</context>
<context>
    <name>vimanam::StartFeature</name>
    <message>
        <source>&amp;New game…</source>
        <translation>નવી રમત…</translation>
    </message>
    <message>
        <source>Past &amp;games…</source>
        <translation>જૂની રમતો…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>ફાઇલ ખોલો…</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>મુખ્ય સ્ક્રીન</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>રમત ખોલો</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>તે ફાઇલ ખોલી શકાતી નથી</translation>
    </message>
</context>
<context>
    <name>vimanam::StartPage</name>
    <message>
        <source>How to play</source>
        <translation>કેવી રીતે રમવું</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>સૌથી સારી ચાલ શોધો</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ભાષા</translation>
    </message>
</context>
<context>
    <name>vimanam::SummaryDialog</name>
    <message>
        <source>Place</source>
        <translation>ક્રમ</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1એ હાર માની.</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n throw(s).</source>
        <translation>
            <numerusform>રમત %n દાવ ચાલી.</numerusform>
            <numerusform>રમત %n દાવ ચાલી.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo was never used.</source>
        <translation>“પાછું લો” એક વાર પણ ન વપરાયું.</translation>
    </message>
    <message numerus="yes">
        <source>Undo was used %n time(s).</source>
        <translation>
            <numerusform>“પાછું લો” %n વાર વપરાયું.</numerusform>
            <numerusform>“પાછું લો” %n વાર વપરાયું.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>પછીની રમત</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyModel</name>
    <message>
        <source>Group %1</source>
        <translation>જૂથ %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>જૂથ</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>કુલ</translation>
    </message>
    <message>
        <source>%1 up</source>
        <translation>%1 ચત્તી</translation>
    </message>
</context>
<context>
    <name>vimanam::TallyTable</name>
    <message>
        <source>Type a number here. The name goes in the first column.</source>
        <translation>અહીં સંખ્યા લખો. નામ પહેલા સ્તંભમાં લખવાનું છે.</translation>
    </message>
</context>
<context>
    <name>vimanam::TeachFeature</name>
    <message>
        <source>Le&amp;ssons and Human Amdavad</source>
        <translation>પાઠ અને માનવ અમદાવાદ</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>પાઠ</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>તે ફાઇલ ખોલી શકાતી નથી</translation>
    </message>
</context>
<context>
    <name>vimanam::TeamEditor</name>
    <message>
        <source>Team members</source>
        <translation>ટીમના સભ્યો</translation>
    </message>
    <message>
        <source>The members of team %1</source>
        <translation>ટીમ %1ના સભ્યો</translation>
    </message>
    <message>
        <source>Type names with commas between. They throw in turn.</source>
        <translation>વચ્ચે અલ્પવિરામ મૂકીને નામ લખો. તેઓ વારાફરતી ફેંકશે.</translation>
    </message>
    <message>
        <source>This team did not all fit in the box. It now has only the names that you see here.</source>
        <translation>આખી ટીમ બૉક્સમાં સમાઈ નહીં. હવે તેમાં અહીં દેખાય છે એટલાં જ નામ છે.</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowStrip</name>
    <message>
        <source>What each throw does</source>
        <translation>દરેક દાવથી શું થાય</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>%1 હોય તો: %2</translation>
    </message>
    <message>
        <source>Throw again</source>
        <translation>ફરી ફેંકો</translation>
    </message>
    <message>
        <source>Again</source>
        <comment>short for Throw again</comment>
        <translation>ફરી</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>ચાલો</translation>
    </message>
</context>
<context>
    <name>vimanam::ThrowsStep</name>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1થી %1 સુધીની સંખ્યા લખો.</translation>
    </message>
    <message>
        <source>Our class alone</source>
        <translation>ફક્ત આપણો વર્ગ</translation>
    </message>
    <message>
        <source>With other classes</source>
        <translation>બીજા વર્ગો સાથે</translation>
    </message>
    <message>
        <source>Beside %1</source>
        <translation>%1ની બાજુમાં</translation>
    </message>
    <message>
        <source>Our throws</source>
        <translation>આપણા દાવ</translation>
    </message>
    <message>
        <source>What did we throw?</source>
        <translation>આપણા કયા દાવ પડ્યા?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStep</name>
    <message>
        <source>All the columns</source>
        <translation>બધા સ્તંભો</translation>
    </message>
    <message>
        <source>Count the ways</source>
        <translation>રીતો ગણો</translation>
    </message>
    <message>
        <source>In how many ways can the shells land with %1?</source>
        <translation>કોડીઓ ફેંકતાં “%1” કેટલી રીતે આવી શકે?</translation>
    </message>
    <message>
        <source>There are %3 ways in all. With fair shells, the chance of %1 is %2 in %3, or %4.</source>
        <translation>કુલ %3 રીતો છે. સમતોલ કોડીઓમાં “%1”ની શક્યતા %3માંથી %2, એટલે કે %4 છે.</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>છુપાવો</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>બધું બતાવો</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n way(s)</source>
        <translation>
            <numerusform>%1: %n રીત</numerusform>
            <numerusform>%1: %n રીતો</numerusform>
        </translation>
    </message>
    <message>
        <source>How many ways are there?</source>
        <translation>કેટલી રીતો છે?</translation>
    </message>
</context>
<context>
    <name>vimanam::WaysStrip</name>
    <message>
        <source>Throw</source>
        <comment>a noun</comment>
        <extracomment>Over the values of the throws. Keep it short.</extracomment>
        <translation>દાવ</translation>
    </message>
    <message>
        <source>Ways in %1</source>
        <translation>%1માંથી રીતો</translation>
    </message>
    <message>
        <source>In 100</source>
        <translation>100માંથી</translation>
    </message>
    <message>
        <source>The ways of each throw</source>
        <translation>દરેક દાવની રીતો</translation>
    </message>
</context>
</TS>
