<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="walls" tilewidth="64" tileheight="64" tilecount="320" columns="32">
 <image source="walls.png" width="2048" height="640" />
 <tile id="0" type="roof">
  <properties>
   <property name="stamp" value="flat roof" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="6" />
  </properties>
 </tile>
 <tile id="1" type="roof" />
 <tile id="2" type="roof" />
 <tile id="3" type="roof" />
 <tile id="4" type="roof" />
 <tile id="5" type="roof" />
 <tile id="6">
  <properties>
   <property name="stamp" value="house walls" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="fence" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="kerb" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="5" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="jetty edge" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="stamp" value="tower" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="22" type="wall" />
 <tile id="23" type="wall" />
 <tile id="24" type="wall">
  <properties>
   <property name="stamp" value="rampart" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="25" type="wall" />
 <tile id="26" type="wall" />
 <tile id="27" type="wall" />
 <tile id="28" type="wall">
  <properties>
   <property name="stamp" value="rampart upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="steps north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="steps east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="32" type="roof" />
 <tile id="33" type="roof" />
 <tile id="34" type="roof" />
 <tile id="35" type="roof" />
 <tile id="36" type="roof" />
 <tile id="37" type="roof" />
 <tile id="53" type="wall" />
 <tile id="54" type="wall" />
 <tile id="55" type="wall" />
 <tile id="56" type="wall">
  <properties>
   <property name="stamp" value="chimney 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="stamp" value="chimney 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="stamp" value="chimney 3" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="59" type="roof">
  <properties>
   <property name="stamp" value="skylight" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="60" type="wall" />
 <tile id="61" type="roof">
  <properties>
   <property name="stamp" value="roof patch" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="stamp" value="moss 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="64" type="roof" />
 <tile id="65" type="roof" />
 <tile id="66" type="roof" />
 <tile id="67" type="roof" />
 <tile id="68" type="roof" />
 <tile id="69" type="roof" />
 <tile id="85" type="wall" />
 <tile id="86" type="wall" />
 <tile id="87" type="wall" />
 <tile id="88">
  <properties>
   <property name="stamp" value="moss 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="89" type="ladder">
  <properties>
   <property name="stamp" value="ladder north" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="90" type="ladder">
  <properties>
   <property name="stamp" value="ladder east" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="91" type="ladder">
  <properties>
   <property name="stamp" value="ladder south" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="92" type="wall" />
 <tile id="93" type="ladder">
  <properties>
   <property name="stamp" value="ladder west" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="94" type="roof">
  <properties>
   <property name="stamp" value="trapdoor" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="stamp" value="gutter upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="96" type="roof" />
 <tile id="97" type="roof" />
 <tile id="98" type="roof" />
 <tile id="99" type="roof" />
 <tile id="100" type="roof" />
 <tile id="101" type="roof" />
 <tile id="114">
  <properties>
   <property name="stamp" value="gutter" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="124" type="wall" />
 <tile id="128" type="roof" />
 <tile id="129" type="roof" />
 <tile id="130" type="roof" />
 <tile id="131" type="roof" />
 <tile id="132" type="roof" />
 <tile id="133" type="roof" />
 <tile id="160" type="roof" />
 <tile id="161" type="roof" />
 <tile id="162" type="roof" />
 <tile id="163" type="roof" />
 <tile id="164" type="roof" />
 <tile id="165" type="roof" />
</tileset>
