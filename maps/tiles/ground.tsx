<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="64" tileheight="64" tilecount="768" columns="32">
 <image source="ground.png" width="2048" height="1536" />
 <tile id="0">
  <properties>
   <property name="stamp" value="cobbles" />
   <property name="stamp columns" type="int" value="16" />
   <property name="stamp rows" type="int" value="16" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="flagstones" />
   <property name="stamp columns" type="int" value="12" />
   <property name="stamp rows" type="int" value="12" />
  </properties>
 </tile>
 <tile id="28" type="ground">
  <properties>
   <property name="stamp" value="planks" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="29" type="ground" />
 <tile id="30" type="ground" />
 <tile id="31" type="ground" />
 <tile id="60" type="ground" />
 <tile id="61" type="ground" />
 <tile id="62" type="ground" />
 <tile id="63" type="ground" />
 <tile id="92" type="ground" />
 <tile id="93" type="ground" />
 <tile id="94" type="ground" />
 <tile id="95" type="ground" />
 <tile id="124" type="ground" />
 <tile id="125" type="ground" />
 <tile id="126" type="ground" />
 <tile id="127" type="ground" />
 <tile id="156" type="ground">
  <properties>
   <property name="stamp" value="planks upright" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="157" type="ground" />
 <tile id="158" type="ground" />
 <tile id="159" type="ground" />
 <tile id="188" type="ground" />
 <tile id="189" type="ground" />
 <tile id="190" type="ground" />
 <tile id="191" type="ground" />
 <tile id="220" type="ground" />
 <tile id="221" type="ground" />
 <tile id="222" type="ground" />
 <tile id="223" type="ground" />
 <tile id="252" type="ground" />
 <tile id="253" type="ground" />
 <tile id="254" type="ground" />
 <tile id="255" type="ground" />
 <tile id="284" type="ground">
  <properties>
   <property name="stamp" value="floorboards" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="285" type="ground" />
 <tile id="286" type="ground" />
 <tile id="287" type="ground" />
 <tile id="316" type="ground" />
 <tile id="317" type="ground" />
 <tile id="318" type="ground" />
 <tile id="319" type="ground" />
 <tile id="348" type="ground" />
 <tile id="349" type="ground" />
 <tile id="350" type="ground" />
 <tile id="351" type="ground" />
 <tile id="380" type="ground" />
 <tile id="381" type="ground" />
 <tile id="382" type="ground" />
 <tile id="383" type="ground" />
 <tile id="400" type="water">
  <properties>
   <property name="stamp" value="water" />
   <property name="stamp columns" type="int" value="8" />
   <property name="stamp rows" type="int" value="8" />
  </properties>
 </tile>
 <tile id="401" type="water" />
 <tile id="402" type="water" />
 <tile id="403" type="water" />
 <tile id="404" type="water" />
 <tile id="405" type="water" />
 <tile id="406" type="water" />
 <tile id="407" type="water" />
 <tile id="408" type="ground">
  <properties>
   <property name="stamp" value="stone floor" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="409" type="ground" />
 <tile id="410" type="ground" />
 <tile id="411" type="ground" />
 <tile id="412">
  <properties>
   <property name="stamp" value="bricks" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="432" type="water" />
 <tile id="433" type="water" />
 <tile id="434" type="water" />
 <tile id="435" type="water" />
 <tile id="436" type="water" />
 <tile id="437" type="water" />
 <tile id="438" type="water" />
 <tile id="439" type="water" />
 <tile id="440" type="ground" />
 <tile id="441" type="ground" />
 <tile id="442" type="ground" />
 <tile id="443" type="ground" />
 <tile id="464" type="water" />
 <tile id="465" type="water" />
 <tile id="466" type="water" />
 <tile id="467" type="water" />
 <tile id="468" type="water" />
 <tile id="469" type="water" />
 <tile id="470" type="water" />
 <tile id="471" type="water" />
 <tile id="472" type="ground" />
 <tile id="473" type="ground" />
 <tile id="474" type="ground" />
 <tile id="475" type="ground" />
 <tile id="496" type="water" />
 <tile id="497" type="water" />
 <tile id="498" type="water" />
 <tile id="499" type="water" />
 <tile id="500" type="water" />
 <tile id="501" type="water" />
 <tile id="502" type="water" />
 <tile id="503" type="water" />
 <tile id="504" type="ground" />
 <tile id="505" type="ground" />
 <tile id="506" type="ground" />
 <tile id="507" type="ground" />
 <tile id="528" type="water" />
 <tile id="529" type="water" />
 <tile id="530" type="water" />
 <tile id="531" type="water" />
 <tile id="532" type="water" />
 <tile id="533" type="water" />
 <tile id="534" type="water" />
 <tile id="535" type="water" />
 <tile id="560" type="water" />
 <tile id="561" type="water" />
 <tile id="562" type="water" />
 <tile id="563" type="water" />
 <tile id="564" type="water" />
 <tile id="565" type="water" />
 <tile id="566" type="water" />
 <tile id="567" type="water" />
 <tile id="592" type="water" />
 <tile id="593" type="water" />
 <tile id="594" type="water" />
 <tile id="595" type="water" />
 <tile id="596" type="water" />
 <tile id="597" type="water" />
 <tile id="598" type="water" />
 <tile id="599" type="water" />
 <tile id="624" type="water" />
 <tile id="625" type="water" />
 <tile id="626" type="water" />
 <tile id="627" type="water" />
 <tile id="628" type="water" />
 <tile id="629" type="water" />
 <tile id="630" type="water" />
 <tile id="631" type="water" />
</tileset>
