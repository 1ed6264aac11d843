# How text becomes search terms. patterns.py reads this file.
# Words that are never searched for. A language with no spaces has `stop_characters` instead, and
# `weak_alone` for characters that count only in a pair.
stop_words: >
  a about all also am an and any are aren as at be been being but by can could did didn do does
  doesn doing don for from had has have having he her here hers him his how i if in into is isn it
  its just me mine my no not of oh ok okay on or our ours please she should so some than that the
  their them then there these they this those to too us user very was wasn we were what when where
  which who whom whose why will with would yes you your yours
# A word, and its forms that the stemmer does not know.
irregular: >
  become:became begin:began,begun break:broke,broken bring:brought build:built buy:bought
  catch:caught choose:chose,chosen come:came draw:drew,drawn drink:drank,drunk drive:drove,driven
  eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found fly:flew,flown
  forget:forgot,forgotten get:got,gotten give:gave,given go:went,gone,goes grow:grew,grown
  hear:heard hide:hid,hidden hold:held keep:kept know:knew,known learn:learnt lend:lent lose:lost
  make:made meet:met pay:paid ride:rode,ridden run:ran see:saw,seen sell:sold send:sent
  sing:sang,sung sit:sat sleep:slept speak:spoke,spoken spend:spent stand:stood steal:stole,stolen
  swim:swam take:took,taken teach:taught think:thought throw:threw,thrown wake:woke,woken
  wear:wore,worn write:wrote,written child:children foot:feet knife:knives man:men mouse:mice
  shelf:shelves tooth:teeth wife:wives woman:women win:won
respelt:
  - [won't, will]
  - [wi-fi, wifi]
